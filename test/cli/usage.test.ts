import { expect, test } from 'vitest';
import { regatta } from '../support/command.ts';

test("every command's help has an example", async () => {
  const seen = [];
  async function visit(path) {
    const { status, stdout } = await regatta([...path, '--help']);
    const name = ['regatta', ...path].join(' ');
    expect(status).toBe(0);
    expect(stdout.split(/^Examples?:$/m)[1], name).toContain(name);
    seen.push(name);
    const listed = /^Commands:\n((?: .*\n)+)/m.exec(stdout)?.[1].match(/(?<=^ {2})\w+/gm) ?? [];
    for (const word of listed) if (word !== 'help') await visit([...path, word]);
  }
  await visit([]);
  expect(seen).toEqual(expect.arrayContaining(['regatta play', 'regatta bot connect']));
});

test.each([
  ['ply', "Unknown command 'ply': did you mean play?"],
  ['play --colour', "Unknown option '--colour'"],
  ['play clasic', 'There is no preset "clasic"'],
  ['play --computer genius', "--computer must be one of easy, medium, hard, expert, not 'genius'."],
  ['play --rule rows', '--rule must be a setting and its value'],
  ['play --rule rows=1', 'rows must be a whole number from 2 to 26, not 1.'],
  ['play --two-players --computer easy', 'cannot be used with'],
  ['play example/m/1', 'not a Regatta link'],
  ['bot check', "Missing required argument 'command'."],
  ['bot check -- no-such-program', 'there is no such program'],
  ['bot connect http://127.0.0.1/m/1 -- node', 'only lets you watch'],
  ['arena computer:easy computer:genius', 'There is no "computer:genius"'],
  ['arena computer:easy no-such-program', 'Cannot run `no-such-program`'],
  ['arena computer:easy computer:easy --games 0', '--games must be a whole number from 1'],
  ['arena computer:easy computer:easy --preset solo', 'two players'],
  ['arena computer:easy computer:easy --save no/such/folder', 'Cannot save the games'],
])('a mistake gets one line: regatta %s', async (line, words) => {
  const { status, stdout, stderr } = await regatta(line.split(' '));
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(words);
  expect(stderr).toMatch(/^.*[.?]\n$/);
});
