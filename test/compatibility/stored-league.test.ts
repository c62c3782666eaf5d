// Each fixture is a league's store, with its entries and what the release of its format said of it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { LeagueStore } from '../../src/bots/league/store.ts';
import { presets } from '../../src/games/catalog.ts';
import { folderOf, league, linesOf } from '../cli/league-folder.ts';
import { scratchFile } from '../support/command.ts';

function fixture(format) {
  const read = (ending) => readFileSync(`test/fixtures/league-format-${format}.${ending}`);
  const { files, options, ...said } = JSON.parse(read('json'));
  // A program in an unknown language would now wait for the teacher. As a starter it still forfeits.
  const starter = folderOf({ 'unknown.rs': files['unknown.rs'] });
  const store = { '.regatta/league.db': read('sqlite') };
  return { ...said, files, options: [...options, '--starter', starter], store };
}

test('a store in format 1 keeps its versions and replays, and its games are played again', async () => {
  const { files, options, entries, games, store } = fixture(1);
  // That format named an entry after its whole file or folder, as a platform had named that.
  const moodle = 'Ada Byron_40117_assignsubmission_file_';
  const { 'forwards.js': forwards, ...others } = files;
  const folder = folderOf({ ...others, [`${moodle}/bot.js`]: `${forwards}// again`, ...store });
  const file = join(folder, '.regatta/league.db');
  const sqlite = new DatabaseSync(file);
  sqlite.exec(`update versions set name = '${moodle}' where name = 'forwards'`);
  sqlite.close();

  const { played, reused, named } = await league(folder, ...options, '--no-sandbox');
  expect([played, reused]).toEqual([games.length, 0]);
  const before = Object.fromEntries(entries.map(({ name, versions }) => [name, versions]));
  expect(named['Ada Byron'].versions).toMatchObject([
    ...before.forwards,
    { number: 3, current: true },
  ]);
  expect(named.backwards.versions).toMatchObject([{ added: before.backwards[0].added }]);

  const settings = {
    variant: presets.classic,
    secondsPerMove: 5,
    secondsToStart: 10,
    results: false,
  };
  const opened = new LeagueStore(file, settings, () => '');
  for (const { id, moves } of games) {
    expect(opened.savedGame(Number(id.replace('game-', '')))).toMatchObject({ moves });
  }
  opened.close();
});

test('a store in format 2 opens whole, and no game is played again', async () => {
  const { files, options, entries, games, store } = fixture(2);
  const saved = scratchFile('games.jsonl');
  expect(await league(folderOf({ ...files, ...store }), ...options, '--save', saved)).toMatchObject(
    {
      played: 0,
      marksPlayed: 0,
      reused: games.length,
      entries,
    },
  );
  expect(linesOf(saved).map((line) => JSON.parse(line))).toMatchObject(games);
});
