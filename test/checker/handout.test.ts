import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXERCISES } from '../../src/checker/catalog.ts';
import { writeHandout } from '../../src/checker/handout/handout.ts';
import { startersFor } from '../../src/checker/handout/starters.ts';
import { EXERCISE_NAMES } from '../../src/checker/names.ts';
import { readRoutesFile } from '../../src/checker/routes/file.ts';
import { readTargets } from '../../src/checker/targets.ts';
import { requirementsOf } from '../../src/checker/verdict.ts';
import { seekClass, seekProject, seekServer } from '../../src/submissions/finding/seek.ts';
import { digestOf, Starters } from '../../src/submissions/finding/starters.ts';
import { inEnglish } from '../../src/submissions/findings.ts';
import { readNamedFile } from '../../src/submissions/submission.ts';
import { fileOf, folderOf } from '../submissions/folders.ts';
import { under } from './fixed-port-class.ts';
import { sampled } from './judging.ts';

test.each(EXERCISE_NAMES)(
  'the task of %s lists what is checked, and its starters are known',
  (name) => {
    const folder = folderOf({});
    writeHandout(name, folder);
    const task = readFileSync(join(folder, 'README.md'), 'utf8');
    const listed = task.match(/^- .*/gm);
    const { routes: open = {} } = EXERCISES[name];
    const example = fileOf('routes.json', /```json\n(.*?)```/s.exec(task)?.[1] ?? '{}');
    expect(Object.keys(readRoutesFile(example, open))).toEqual(Object.keys(open));
    const checked = requirementsOf(EXERCISES[name], { extras: true });
    expect(listed).toEqual(checked.map(({ id, sentence }) => `- \`${id}\`: ${sentence}`));
    for (const path of Object.keys(startersFor(EXERCISES[name].port))) {
      const file = { path, bytes: readFileSync(join(folder, path)) };
      expect(new Starters().has(file), `Add '${digestOf(file)}' to OUR_STARTERS`).toBe(true);
    }
  },
);

test.each([
  ['one-endpoint', 'server.py'],
  ['one-endpoint', 'server.mjs'],
  ['battleship-class', 'main.py'],
  ['battleship-class', 'main.mjs'],
])('the starter of %s runs and fails: %s', async (name, file) => {
  const folder = folderOf(startersFor(EXERCISES[name].port));
  const judgement = await sampled(name, await readNamedFile(join(folder, file), []), { only: [] });
  expect(judgement.status).toBe('failed');
  expect(JSON.stringify(judgement)).toContain('is not written yet');
});

test("a student's work is marked, and not the starters beside it", async () => {
  const read = async (port, seek, students) => {
    const files = Object.entries(students).map(([name, own]) =>
      under(name, { ...startersFor(port), ...own }),
    );
    const { candidates } = await readTargets([folderOf(Object.assign({}, ...files))], { seek });
    return candidates.map(({ work }) => work);
  };
  const project = { 'game/package.json': '{"scripts":{"start":"node x.js"}}', 'game/x.js': '' };
  const servers = await read(5000, seekServer, {
    ada: { 'server.py': `${startersFor(5000)['server.py']}ships = []` },
    bob: { 'mine.js': 'app.listen(1)' },
    cy: project,
    dee: {},
  });
  expect(servers.map(({ runs }) => runs)).toEqual([
    'server.py',
    'mine.js',
    'game/package.json',
    'server.mjs',
  ]);
  expect(inEnglish(servers[3].notes)).toContain('untouched');
  expect((await read(5000, seekProject, { cy: project, dee: {} }))[0].folder).toBe('game');
  const classes = await read(undefined, seekClass('Battleship'), {
    ada: { 'main.py': 'class Battleship: pass' },
    bob: { 'app/field.py': 'class BattleShip: pass' },
  });
  expect(classes.map(({ runs }) => runs)).toEqual(['main.py', 'app/field.py']);
});

test('nothing is written where a file would be replaced', () => {
  const folder = folderOf({ 'server.py': 'Mine' });
  expect(() => writeHandout('blinkayles', folder)).toThrow('it has server.py already');
  expect(readdirSync(folder)).toEqual(['server.py']);
});
