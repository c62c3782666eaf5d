// The fixture is a league's store in format 1, with its entries and what that format's release said of it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderOf, league } from '../cli/league-folder.ts';
import { scratchFile } from '../support/command.ts';

const fixture = (ending) => readFileSync(`test/fixtures/league-format-1.${ending}`);

test("a league's store in format 1 opens whole, and no game is played again", async () => {
  const { files, options, entries, games } = JSON.parse(fixture('json'));
  const folder = folderOf({ ...files, '.regatta/league.db': fixture('sqlite') });
  const saved = scratchFile('games.jsonl');
  expect(await league(folder, ...options, '--save', saved)).toMatchObject({
    played: 0,
    reused: games.length,
    entries,
  });
  const lines = readFileSync(saved, 'utf8').trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(games);
});
