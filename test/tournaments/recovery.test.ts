import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { DatabaseSync } from '@photostructure/sqlite';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { ok } from '../../src/core/result.ts';
import { newId } from '../../src/server/ledger/secrets.ts';
import { matchLedger } from '../../src/server/matches/match-ledger.ts';
import { openStore } from '../../src/server/store/open.ts';
import { tournamentLedger } from '../../src/server/tournaments/tournament-ledger.ts';
import { CLI, startServerProcess } from '../support/process.ts';
import { newTournament, refusalOf, startedTournament } from '../support/tournaments.ts';

let server = null;
let client = null;
beforeEach(async () => {
  server = await startServerProcess();
  client = new Client(server.url);
});
afterEach(() => server.close());

const regatta = (...args) => promisify(execFile)(process.execPath, [CLI, ...args]);

function countMatches() {
  const database = new DatabaseSync(server.database, { readOnly: true });
  const { count } = database
    .prepare("select count(*) as count from logs where kind = 'match'")
    .get();
  database.close();
  return count;
}

/** Writes the first of two commits, as a server would that was killed before the second. */
async function crashAfter(ledgerOf, id, ...entries) {
  await server.stop('SIGKILL');
  const store = await openStore(server.database, 'visitor');
  await ledgerOf(store).update(id, () =>
    ok({ entries: entries.map((entry) => ({ at: Date.now(), ...entry })) }),
  );
  await store.close();
  await server.start();
}

test('Start is answered once all of a large round has begun, each game once', async () => {
  const { matches } = await startedTournament(client, { count: 2048 });
  expect(new Set(matches.filter(Boolean)).size).toBe(1024);
  expect(countMatches()).toBe(1024);
});

describe('a restart', () => {
  test('in mid-round loses nothing and pairs nothing twice', async () => {
    const entrants = Array.from({ length: 13 }, () => ({ computer: 'medium' }));
    const cup = await startedTournament(client, { preset: 'quick', bestOf: 3, entrants });
    const seen = [];
    for (const _ of [1, 2, 3]) {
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
    expect(countMatches()).toBe(pairings.reduce((sum, { score }) => sum + score[0] + score[1], 0));
  });

  test('counts an ending that was never reported', async () => {
    const cup = await startedTournament(client, { count: 2 });
    await crashAfter(matchLedger, cup.matches[0], { type: 'end', winner: 1, reason: 'resigned' });
    expect((await cup.ended()).winner).toBe('e2');
  });

  test('begins the rest of a round that was begun in part', async () => {
    const cup = await newTournament(client, { count: 4 });
    const order = ['e1', 'e2', 'e3', 'e4'];
    await crashAfter(
      tournamentLedger,
      cup.id,
      { type: 'start', order, lots: order, rounds: null },
      { type: 'game', pairing: 'p1', match: newId(), first: 0 },
    );
    await expect.poll(async () => (await cup.view()).pairings[1].live).not.toBeNull();
    expect(countMatches()).toBe(1);
  });

  test('passes on a ruling that never reached the match', async () => {
    const cup = await startedTournament(client, { count: 3 });
    await crashAfter(tournamentLedger, cup.id, { type: 'award', pairing: 'p1', winner: 0 });
    await expect.poll(async () => (await cup.view()).pairings[2].live).not.toBeNull();
    expect((await client.match(cup.matches[0])).status.reason).toBe('awarded');
  });
});

test('`regatta desk` replaces the link of a live tournament', async () => {
  const cup = await newTournament(client, { count: 2, joining: true });
  const { stdout } = await regatta(
    'desk',
    `${server.url}/t/${cup.id}`,
    '--database',
    server.database,
  );
  const [address, token] = stdout.trim().split('#token=');
  expect(address).toBe(`${server.url}/t/${cup.id}`);
  expect(await refusalOf(cup.desk.start())).toBe('403 wrong-token');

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
