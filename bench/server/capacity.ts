// npm run bench:capacity -- [--only idle|stored]
// Memory with many idle matches, and speed with many stored ones.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { chooseMove } from '../../src/computer/choose-move.ts';
import { seeded } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { presets } from '../../src/games/catalog.ts';
import type { Entry } from '../../src/match/log.ts';
import { isOver, openMatch, seatsToMove } from '../../src/match/match.ts';
import { playMove } from '../../src/match/referee.ts';
import { viewMatch } from '../../src/match/view.ts';
import { draftMatch, tokenLinks } from '../../src/server/matches/new-match.ts';
import { openStore } from '../../src/server/store/open.ts';
import { scratchFolder } from '../../test/support/scratch.ts';
import { measureHostPage } from './host.ts';
import { type Contender, compare, MATCHES_AT_ONCE, medianOf, ratiosOf } from './load.ts';
import { onSocket } from './players.ts';
import { regattaOnSqlite } from './regatta.ts';
import { printMarkdown } from './table.ts';

const IDLE_MATCHES = 5000;
const SHOTS_BEFORE_IDLING = 40;
const STORED_MATCHES = 100_000;

const rows = [['What', 'Measured']];
const count = (number: number): string => number.toLocaleString('en');

function report(what: string, measured: string): void {
  console.error(`${what}: ${measured}`);
  rows.push([what, measured]);
}

function draft(): ReturnType<typeof openMatch>['setup'] {
  const players: [{ name: string }, { name: string }] = [{ name: 'North' }, { name: 'South' }];
  return unwrap(draftMatch({ preset: 'classic', players, first: 0 }, presets.classic)).setup;
}

function playOneGame(): readonly Entry[] {
  let match = openMatch(draft());
  while (!isOver(match)) {
    const seat = seatsToMove(match)[0]!;
    const move = chooseMove(viewMatch(match, seat), { level: 'medium', seed: seat });
    match = unwrap(playMove(match, { seat, at: Date.now() }, move, seeded(1)));
  }
  return match.log.slice();
}

async function fill(database: string): Promise<void> {
  const entries = playOneGame();
  const schedule = { dueAt: null, endedAt: Date.now() };
  const store = await openStore(database, 'server');
  for (let stored = 0; stored < STORED_MATCHES; stored += 1000) {
    await Promise.all(
      Array.from({ length: 1000 }, draft).map(async (setup) => {
        const { id } = setup;
        await store.commit({
          open: [{ kind: 'match', id, setup, schedule }],
          tokens: tokenLinks(setup),
        });
        await store.commit({ append: { id, after: 0, entries } });
      }),
    );
  }
  await store.close();
  report(
    `disk for ${count(STORED_MATCHES)} finished matches of ${entries.length} moves`,
    `${count(Math.round(statSync(database).size / 1e6))} MB`,
  );
}

async function measureIdle(): Promise<void> {
  const server = await regattaOnSqlite('idle', onSocket);
  const tables: Awaited<ReturnType<Contender['open']>>[] = [];
  try {
    while (tables.length < IDLE_MATCHES) {
      const opening = Array.from({ length: MATCHES_AT_ONCE }, async () => {
        const table = await server.open();
        for (let shot = 0; shot < SHOTS_BEFORE_IDLING; shot++) await table.fire(shot);
        return table;
      });
      tables.push(...(await Promise.all(opening)));
    }
    await sleep(10_000);
    const status = readFileSync(`/proc/${server.pids[0]}/status`, 'utf8');
    const megabytes = (field: string): number =>
      Math.round(Number(status.match(`${field}:\\s*(\\d+)`)![1]) * 1.024e-3);
    report(
      `memory with ${count(IDLE_MATCHES)} idle matches, both seats connected`,
      `${megabytes('VmRSS')} MB; ${megabytes('VmHWM')} MB at the peak`,
    );
  } finally {
    for (const table of tables) table.leave();
    await server.close();
  }
}

async function measureStored(): Promise<void> {
  const folder = scratchFolder();
  const servers: Contender[] = [];
  try {
    const database = join(folder.path, 'full.db');
    await fill(database);
    await measureHostPage(database, report);
    for (const [name, file] of [['empty'], ['full', database]]) {
      const began = performance.now();
      servers.push(await regattaOnSqlite(name!, onSocket, file));
      report(
        `start-up on the ${name} database`,
        `${count(Math.round(performance.now() - began))} ms`,
      );
    }
    const [empty, full] = await compare(servers, { rounds: 7, seconds: 2 });
    const time = medianOf(ratiosOf(empty!, full!)).toFixed(2);
    const cpu = (full!.cpuMicros / empty!.cpuMicros).toFixed(2);
    report('a move on the full database, over one on the empty', `${time} in time, ${cpu} in CPU`);
  } finally {
    await Promise.all(servers.map((server) => server.close()));
    folder.remove();
  }
}

const { only } = parseArgs({ options: { only: { type: 'string', default: '' } } }).values;
for (const [name, measure] of Object.entries({ idle: measureIdle, stored: measureStored })) {
  if (name.match(only)) await measure();
}
printMarkdown(rows);
