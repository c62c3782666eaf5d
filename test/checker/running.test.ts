import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXERCISES } from '../../src/checker/catalog.ts';
import { judgeAll } from '../../src/checker/judge-all.ts';
import { readTargets } from '../../src/checker/targets.ts';
import { servingOf } from '../../src/submissions/building/python-app.ts';
import { seekClass, seekProject, seekServer } from '../../src/submissions/finding/seek.ts';
import { chooseSandbox } from '../../src/submissions/sandbox/choice.ts';
import { MachineError } from '../../src/submissions/sandbox/verdict.ts';
import { readSubmission } from '../../src/submissions/submission.ts';
import { fileOf, folderOf, zipOf } from '../submissions/folders.ts';
import { regatta } from '../support/command.ts';
import { sized } from '../support/sized.ts';
import { fixedPortClass, serverFiles } from './fixed-port-class.ts';
import { failedIn, sampled, sampleOf, served } from './judging.ts';

const PYTHON = readFileSync(new URL('solutions/battleship.py', import.meta.url), 'utf8');
const REFUSING = "require('http').createServer((_, r) => r.writeHead(500).end()).listen(5000)";
const sandbox = await chooseSandbox({}, { many: true, hidden: [] });

async function started(files, options = {}) {
  const seek = options.start ? seekProject : seekServer;
  const work = await readSubmission(folderOf(files), { seek });
  return sampled('one-endpoint', work, { sandbox, only: ['fleet', 'hit'], ...options });
}

test('a class on one fixed port gets the same marks at --jobs 1 and --jobs 4', async () => {
  const size = sized(4, 30);
  const { candidates } = await readTargets([folderOf(fixedPortClass(size))], { seek: seekServer });
  const marksAt = async (jobs) => {
    const options = { seed: '1', secondsPerRequest: sized(0.5, 2), sandbox, jobs, onJudged() {} };
    const judgements = await judgeAll(sampleOf('one-endpoint'), candidates, options);
    return Object.fromEntries([...judgements].map(([{ target }, { mark }]) => [target, mark]));
  };
  const [alone, together] = await Promise.all([marksAt(1), marksAt(4)]);
  expect(together).toEqual(alone);
  expect(Object.keys(alone)).toHaveLength(size);
  expect(alone).toMatchObject({ daemon: 100, empty: 0, hanger: 0, student10: 93 });
}, 600_000);

test("a machine's fault is played again alone, and is never a mark", async () => {
  const opened = [];
  const open = async (target) => {
    opened.push(target);
    if (target === 'always' || opened.length === 1) throw new MachineError('The disk is full.');
    return EXERCISES['one-endpoint'].open(target, {});
  };
  const candidates = ['once', 'always', 'never'].map((target) => ({ target }));
  const options = { seed: '1', secondsPerRequest: 1, jobs: 3, onJudged() {} };
  const judgements = await judgeAll({ ...EXERCISES['one-endpoint'], open }, candidates, options);
  expect(opened).toEqual(['once', 'always', 'never', 'once', 'always']);
  expect(candidates.map((each) => judgements.get(each).mark)).toEqual([0, null, 0]);
});

test('a server is found behind a debugger and a port that says yes to everything', async () => {
  const listen = `createServer((_, response) => {
    response.end('ok');
    if (!server.listening) server.listen(7100);
  }).listen(7000, () => setTimeout(() => server.listening || server.listen(7100), 200));`;
  const start = 'node --inspect app.mjs';
  const { mark, ran } = await started(serverFiles('', listen), { start, only: undefined });
  expect({ mark, ran }).toEqual({ mark: 100, ran: { command: start, folder: '.', port: 7100 } });
});

test('a setup runs first, in the copy, and one that fails is the reason', async () => {
  const files = { 'work/real.txt': serverFiles()['app.mjs'], 'work/package.json': '{}' };
  const options = { start: 'node app.mjs &', setup: 'cp real.txt app.mjs' };
  expect(await started(files, options)).toMatchObject({ mark: 100 });
  expect(await started(files, { ...options, setup: 'echo No registry; exit 3' })).toMatchObject({
    mark: null,
    problem: 'its setup ended with status 3. Its last output: No registry',
  });
});

test.each([
  [null, 'install it with --setup', { 'server.js': 'require("no-such-package").listen()' }],
  [null, 'Install no-such-tool', { 'regatta.json': '{"run":"no-such-tool ."}' }],
  [null, 'Install no-such-tool', { 'regatta.json': '{"build":"no-such-tool","run":"./a"}' }],
  [null, '--allow-network', { 'server.js': `// mongodb://localhost\n${REFUSING}` }],
  [null, 'letter case', { 'server.js': 'require("./Game").listen()', 'game.js': '' }],
  [null, 'from 1024', { 'server.js': REFUSING.replace('5000', '80') }],
  [null, 'from 1024', { 'server.py': 'import socket\nsocket.socket().bind(("", 80))' }],
  [null, 'regatta.json', { 'server.rb': 'require "sinatra"' }],
  [null, 'regatta.json', { 'Server.java': 'class Server {}' }],
  [null, 'work.rar', { 'work.rar': 'Rar!' }],
  [null, 'could be', { 'a.js': 'app.listen(1)', 'b.js': 'app.listen(2)' }],
  [0, 'nothing to run', { 'report.pdf': '%PDF' }],
  [0, "module './game'", { 'server.js': 'require("./game").listen()' }],
  [0, 'not found', { 'regatta.json': '{"run":"./left-out"}' }],
])('what only this machine may lack is never a mark: %s, %s', async (mark, problem, files) => {
  const judgement = await started(files, { only: undefined });
  expect(judgement).toMatchObject({ mark, problem: expect.stringContaining(problem) });
});

test('a database on this machine is reached only with --allow-network', async () => {
  const database = await served(() => [200, '']);
  const listen = `await fetch('${database}'); server.listen(process.env.PORT);`;
  expect(await started(serverFiles('', listen))).toMatchObject({
    mark: null,
    problem: expect.stringContaining('--allow-network'),
  });
  expect(await started(serverFiles('', listen), { allowNetwork: true })).toMatchObject({
    mark: 100,
  });
});

test('a machine with no Python gives no mark to a class in Python', async () => {
  const cwd = folderOf({ 'main.py': PYTHON });
  const args = ['check', 'battleship-class', 'main.py', '--json', '--no-sandbox'];
  const { stdout } = await regatta(args, { cwd, env: { PATH: cwd } });
  expect(JSON.parse(stdout).solutions).toMatchObject([
    { mark: null, problem: expect.stringContaining('this machine does not have') },
  ]);
});

test('a launcher that leaves nothing running is not waited for', async () => {
  const { problem } = await started({ 'server.js': 'console.log("Bye")' });
  expect(problem).toBe(
    'before it listened on any port, it ended with status 0. Its last output: Bye',
  );
});

test('a failure has the traceback of its own request, with the paths that its author knows', async () => {
  const listen = `createServer((_, response) => {
    console.error(new Error('Out of cheese'));
    response.writeHead(500).end();
  }).listen(5000, () => console.log('Listening'));`;
  const [{ failure }] = failedIn(await started(serverFiles('', listen)));
  expect(failure.output).toMatch(/^Error: Out of cheese\n {4}at .*\(app\.mjs:\d+/);
});

test.each([
  ['app.py', 'api = Flask(__name__)', '-m flask --app app run --port 81'],
  ['app.py', 'app = Flask(__name__)\n# app.run()\ngame.run()', '-m flask --app app run --port 81'],
  ['src/main.py', 'api: FastAPI = fastapi.FastAPI()', '-m uvicorn main:api --port 81'],
  ['app.py', 'web = Flask(__name__)\nweb.run(port=3)', undefined],
  ['main.py', 'app = FastAPI()\nif __name__ == "__main__":\n  uvicorn.run(app)', undefined],
])('%s, with %j, is served by %s', (path, code, command) => {
  const main = { path, bytes: Buffer.from(code) };
  expect(servingOf([main], main, 81)?.args.join(' ')).toBe(command);
});

test('targets are read as a person means them', async () => {
  const namesOf = async (targets, options = {}) => {
    const { candidates } = await readTargets(targets, { seek: seekServer, ...options });
    return candidates.map(({ work }) => work.name);
  };
  const folder = folderOf({
    'ada/app.py': '',
    'bob/a/x.py': '',
    'bob/b/y.py': '',
    'README.md': '',
  });
  expect(await namesOf([folder])).toEqual(['ada', 'bob']);
  expect(await namesOf([join(folder, '*')])).toEqual(['ada', 'bob']);
  expect(await namesOf([join(folder, 'ada')])).toEqual(['ada']);
  const parts = folderOf({ 'game.rb': '', 'web.rb': '' }, 'cy');
  expect(await namesOf([parts], { seek: seekProject, start: 'ruby web.rb' })).toEqual(['cy']);
  const canvas = folderOf({ 'ada_5101_880011_app.py': '', 'ada_5101_880012_grid.py': '' });
  expect(await namesOf([join(canvas, '*')])).toEqual(['ada']);
});

test('a named file comes with what it imports, and never with a neighbour', async () => {
  const folder = folderOf({
    'ada.py': 'import grid, bob',
    'grid.py': '',
    'bob.py': '',
    'marks.py': '',
  });
  const targets = ['ada.py', 'bob.py'].map((name) => join(folder, name));
  const { candidates } = await readTargets(targets, { seek: seekClass('Battleship') });
  expect(candidates[0].work.files.map(({ path }) => path)).toEqual(['ada.py', 'grid.py']);
});

test('a zip goes to marks, a gradebook and feedback, and nobody reads past their own files', async () => {
  const secret = fileOf('secret.txt', 'the answers');
  const prying = `import os\nprint(os.environ.get("SECRET"))\nprint(open(${JSON.stringify(secret)}).read())`;
  const download = fileOf(
    'download.zip',
    zipOf({
      'byronada_LATE_5101_880011_main.py': PYTHON,
      'hoppergrace_5102_880012_main.py': `${prying}\n${PYTHON}`.replace(
        'class Battleship',
        'class Ship0',
      ),
    }),
  );
  const cwd = join(download, '..');
  const book =
    'Student,ID,SIS Login ID,Section\n"Byron, Ada",5101,ab,A\n"Hopper, Grace",5102,gh,A\n';
  writeFileSync(join(cwd, 'grades.csv'), book);
  const flags =
    '--json --csv marks.csv --gradebook grades.csv --feedback pages --seconds-per-request 60 --seconds-to-start 60';
  const { stdout } = await regatta(['check', 'battleship-class', download, ...flags.split(' ')], {
    cwd,
    env: { SECRET: 'a password' },
  });
  expect(JSON.parse(stdout).solutions).toMatchObject([
    { id: '5101', late: true, mark: 100, runs: 'main.py' },
    { id: '5102', late: false, mark: 0, output: expect.stringMatching(/^(None\n)+Traceback/) },
  ]);
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  expect(read('marks.csv')).toContain(',5101,yes,main.py');
  expect(read('grades-marked.csv')).toMatch(/5101,ab,A,100\n.*5102,gh,A,0\n/);
  expect(read('pages/hoppergrace-5102.html')).toContain('FileNotFoundError');
  expect(read('pages/hoppergrace-5102.html')).not.toMatch(/byron|the answers|a password/i);
});
