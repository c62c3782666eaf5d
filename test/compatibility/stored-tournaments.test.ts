// The fixture holds logs of every format, with absences, withdrawals, latecomers, awards and
// corrections, and the views that release 1.0.0 gave of each, under way and finished.
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { extendTournament, openTournament } from '../../src/tournament/tournament.ts';
import { viewTournament } from '../../src/tournament/view.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const stored = JSON.parse(
  brotliDecompressSync(readFileSync('test/fixtures/release-1.0.0-tournaments.json.br')),
);

const replayed = (setup, log, revision) =>
  extendTournament(openTournament(setup), log.slice(0, revision));

test('stored tournaments keep their brackets, pairings and standings', () => {
  expect(stored).toHaveLength(230);
  for (const { setup, log, views } of stored) {
    for (const view of views) {
      expect(viewTournament(replayed(setup, log, view.revision), 'spectator')).toMatchObject(view);
    }
  }
});

test('those that are under way play on to their end', () => {
  for (const { setup, log, views } of stored) {
    const event = Rehearsal.resuming(replayed(setup, log, views[0].revision)).playOut(10);
    expect(event.view).toMatchObject({ state: 'over', rulebook: 1, unplaced: [] });
  }
});
