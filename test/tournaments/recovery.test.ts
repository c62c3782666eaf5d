import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { DatabaseSync } from '@photostructure/sqlite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { ok } from '../../src/core/result.ts';
import { newId } from '../../src/server/ledger/secrets.ts';
import { matchLedger } from '../../src/server/matches/match-ledger.ts';
import { openStore } from '../../src/server/store/open.ts';
import { tournamentLedger } from '../../src/server/tournaments/tournament-ledger.ts';
import { CLI, startServerProcess } from '../support/process.ts';
import { sized } from '../support/sized.ts';
import { newTournament, refusalOf, runAgain, startedTournament } from '../support/tournaments.ts';

let server = null;
let client = null;
beforeAll(async () => {
  server = await startServerProcess();
  client = new Client(server.url);
});
afterAll(() => server.close());

const regatta = (...args) => promisify(execFile)(process.execPath, [CLI, ...args]);

function countMatches({ id }) {
  const database = new DatabaseSync(server.database, { readOnly: true });
  const { count } = database.prepare('select count(*) as count from logs where parent = ?').get(id);
  database.close();
  return count;
}

/** Writes the first of two commits for each, as a server would that was killed before the second. */
async function crashAfter(...commits) {
  await server.stop('SIGKILL');
  const store = await openStore(server.database, 'visitor');
  for (const [ledgerOf, id, ...entries] of commits) {
    await ledgerOf(store).update(id, () =>
      ok({ entries: entries.map((entry) => ({ at: Date.now(), ...entry })) }),
    );
  }
  await store.close();
  await server.start();
}

test('Start is answered once all of a large round has begun, each game once', async () => {
  const games = sized(520, 1024);
  const cup = await startedTournament(client, { count: 2 * games });
  expect(new Set(cup.matches.filter(Boolean)).size).toBe(games);
  expect(countMatches(cup)).toBe(games);
  await cup.desk.delete();
});

describe('a restart', () => {
  test('in mid-round loses nothing and pairs nothing twice', async () => {
    const entrants = Array.from({ length: 13 }, () => ({ computer: 'medium' }));
    const cup = await startedTournament(client, { preset: 'quick', bestOf: 3, entrants });
    const seen = [];
    for (const _ of sized([1], [1, 2, 3])) {
      const after = (await cup.view()).revision;
      seen.push(...(await client.tournament(cup.id, { after, wait: 5 })).pairings);
      await server.restart('SIGKILL');
    }
    const { pairings } = await cup.ended();
    for (const { id, matches, winner } of seen) {
      const now = pairings.find((pairing) => pairing.id === id);
      expect(now.matches.slice(0, matches.length)).toEqual(matches);
      expect(now.winner).toBe(winner ?? now.winner);
    }
    expect(pairings.filter(({ outcome }) => outcome === 'played')).toHaveLength(12);
    expect(countMatches(cup)).toBe(
      pairings.reduce((sum, { score }) => sum + score[0] + score[1], 0),
    );
  });

  describe('between two commits', () => {
    const cups = {};
    beforeAll(async () => {
      cups.ended = await startedTournament(client, { count: 2 });
      cups.begun = await newTournament(client, { count: 4 });
      cups.ruled = await startedTournament(client, { count: 3 });
      cups.undone = await startedTournament(client, { count: 2, rules: { pins: 5 } });
      const match = await client.match(cups.undone.matches[0]);
      await cups.undone.players[match.first].move(match, { knock: [0] });
      await cups.undone.desk.award('p1', 'e1');
      const order = ['e1', 'e2', 'e3', 'e4'];
      await crashAfter(
        [matchLedger, cups.ended.matches[0], { type: 'end', winner: 1, reason: 'resigned' }],
        [
          tournamentLedger,
          cups.begun.id,
          { type: 'start', order, lots: order, rounds: null },
          { type: 'game', pairing: 'p1', match: newId(), first: 0 },
        ],
        [tournamentLedger, cups.ruled.id, { type: 'award', pairing: 'p1', winner: 0 }],
        [
          tournamentLedger,
          cups.undone.id,
          { type: 'replay', pairing: 'p1' },
          { type: 'game', pairing: 'p1', match: match.id, first: match.first, resumed: 1 },
        ],
      );
    });

    test('counts an ending that was never reported', async () => {
      expect((await cups.ended.ended()).winner).toBe('e2');
    });

    test('begins the rest of a round that was begun in part', async () => {
      await expect.poll(async () => (await cups.begun.view()).pairings[1].live).not.toBeNull();
      expect(countMatches(cups.begun)).toBe(1);
    });

    test('passes on a ruling that never reached the match', async () => {
      await expect.poll(async () => (await cups.ruled.view()).pairings[2].live).not.toBeNull();
      expect((await client.match(cups.ruled.matches[0])).status.reason).toBe('awarded');
    });

    test('lets a game go on whose award was taken back', async () => {
      await expect
        .poll(() => client.match(cups.undone.matches[0]))
        .toMatchObject({ ply: 1, status: { state: 'playing' } });
      expect((await cups.undone.view()).state).toBe('running');
    });
  });
});

test('`regatta desk` replaces the link of a live tournament, and of those before it', async () => {
  const before = await startedTournament(client, { count: 2 });
  await before.desk.award('p1', 'e1');
  const cup = await runAgain(client, before, { joining: true });
  const { stdout } = await regatta(
    'desk',
    `${server.url}/t/${cup.id}`,
    '--database',
    server.database,
  );
  const [address, token] = stdout.trim().split('#token=');
  expect(address).toBe(`${server.url}/t/${cup.id}`);
  expect(await refusalOf(cup.desk.start())).toBe('403 wrong-token');
  expect(await refusalOf(before.desk.reissue('e1'))).toBe('403 wrong-token');

  const desk = client.as(token).desk(cup.id);
  expect(JSON.stringify(await desk.cards())).not.toMatch(/token|invite/);
  expect((await cup.players[0].tournament(cup.id)).you.entrant).toBe('e1');
  const { invite } = await desk.setJoining(true);
  await client.joinTournament(cup.id, { invite, name: 'Kim' });
  expect((await desk.start()).entrants).toHaveLength(3);
  await expect(regatta('desk', 'lost', '--database', server.database)).rejects.toMatchObject({
    stderr: 'There is no such tournament. Check that the link is whole.\n',
  });
});
