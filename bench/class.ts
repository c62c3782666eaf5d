// npm run bench:class [MEMBERS EVENTS]: how soon a large class opens, and what a result sends a page.
import { once } from 'node:events';
import { availableParallelism, cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { MAX_TASKS } from '../src/classes/limits.ts';
import type { Entry } from '../src/classes/log.ts';
import { memberIdAt } from '../src/classes/state.ts';
import type { ClassView } from '../src/classes/view.ts';
import { Client } from '../src/client/client.ts';
import { call } from '../src/client/connection.ts';
import { shuffled } from '../src/core/random.ts';
import { ok, unwrap } from '../src/core/result.ts';
import { presets } from '../src/games/catalog.ts';
import { classLedger } from '../src/server/classes/class-ledger.ts';
import { hashToken, newId, newToken, secureRandom } from '../src/server/ledger/secrets.ts';
import { openStore } from '../src/server/store/open.ts';
import { chooseSettings } from '../src/tournament/settings.ts';
import type { CreatedClass, CreatedEvent } from '../src/wire/class-answers.ts';
import { startServerProcess } from '../test/support/process.ts';

const [MEMBERS = 500, EVENTS = 200] = process.argv.slice(2).map(Number);
const RESTARTS = 5;
const OPENINGS = 21;
const ROOM = 35;
const OPEN_MS = 100;
const RESULT_BYTES = 5000;
/** Longer than the feed gathers its changes. */
const SETTLE_MS = 500;

const places = Array.from({ length: MEMBERS }, (_, index) => index);

function signIns(tokens: readonly string[], at: number): Entry[] {
  return tokens.map((token, index) => ({
    type: 'sign-in',
    at,
    member: memberIdAt(index),
    tokenHash: hashToken(token),
  }));
}

/** A lesson to which everyone signed in, and its event. Opening a class reads no past tournament. */
function pastLesson(at: number): Entry[] {
  const settings = unwrap(chooseSettings({ name: 'Week', variant: presets.kayles }, 2, false));
  const ranks = shuffled(places, secureRandom).map((place) => place + 1);
  const event = newId();
  return [
    { type: 'lesson', at, code: 'ACDEFG', until: at + 1 },
    ...signIns(places.map(newToken), at),
    { type: 'event', at, event, ...settings },
    { type: 'outcome', at, event, over: true, entered: places, ranks, placed: MEMBERS },
    { type: 'lesson-end', at },
  ];
}

/** As many as a class may have. Hand-ins and drafts lie outside its log, and opening it reads none. */
function tasks(at: number): Entry[] {
  const terms = { at, name: 'A better bot', variant: presets.classic, deadline: at };
  return Array.from({ length: MAX_TASKS }, (_, index) => ({
    type: 'task',
    task: `t${index + 1}`,
    secret: newToken(),
    ...terms,
  }));
}

async function append(database: string, id: string, batches: readonly Entry[][]): Promise<void> {
  const store = await openStore(database, 'visitor');
  const ledger = classLedger(store);
  for (const entries of batches) unwrap(await ledger.update(id, () => ok({ entries })));
  await store.close();
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

function medianOf(times: readonly number[]): number {
  return times.toSorted((a, b) => a - b)[(times.length - 1) / 2]!;
}

function report(what: string, ms: number): void {
  const verdict = ms < OPEN_MS ? 'under' : 'OVER';
  console.log(`  ${what.padEnd(30)} ${ms.toFixed(1)} ms, median: ${verdict} ${OPEN_MS} ms`);
}

async function openPage(url: string, id: string, token: string): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/v1/live`);
  await once(socket, 'message');
  socket.send(JSON.stringify({ type: 'watch', key: 'class', subject: 'class', id, token }));
  await once(socket, 'message');
  return socket;
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
console.log(
  `A class of ${MEMBERS} with ${EVENTS} events, each in a lesson of its own, and ${MAX_TASKS} tasks`,
);
const server = await startServerProcess();
const pages: WebSocket[] = [];
try {
  const members = places.map((place) => ({ name: `Pupil number ${place}` }));
  const made = await call<CreatedClass>(server, 'POST', '/classes', {
    body: { name: 'Bench', members },
  });
  const teacher = new Client(server.url, made.teacherToken);
  const path = `/classes/${made.id}`;
  await call(teacher, 'DELETE', `${path}/lesson`);
  await server.stop();
  const lessons = Array.from({ length: EVENTS }, () => pastLesson(Date.now()));
  await append(server.database, made.id, [...lessons, tasks(Date.now())]);
  const open = (): Promise<unknown> => call(teacher, 'GET', path);
  const afterRestart = async (work: () => Promise<unknown>): Promise<number> => {
    await server.restart();
    await teacher.presets();
    return timed(work);
  };

  await server.start();
  const firsts: number[] = [];
  for (let restart = 0; restart < RESTARTS; restart++) firsts.push(await afterRestart(open));
  report('first opening after a restart', medianOf(firsts));
  const room = await afterRestart(() => Promise.all(Array.from({ length: ROOM }, open)));
  console.log(`  the same by ${ROOM} pages at once   ${room.toFixed(1)} ms`);
  const times: number[] = [];
  for (let opening = 0; opening < OPENINGS; opening++) {
    // A change comes between, so that no opening is answered from the one before.
    await append(server.database, made.id, [[{ type: 'unlock', at: Date.now(), address: '' }]]);
    times.push(await timed(open));
  }
  const median = medianOf(times);
  report('each later opening', median);

  await call(teacher, 'POST', `${path}/lesson`);
  const tokens = places.map(newToken);
  await append(server.database, made.id, [signIns(tokens, Date.now())]);
  const { id } = await call<CreatedEvent>(teacher, 'POST', `${path}/events`);
  for (const token of [made.teacherToken, ...tokens]) {
    pages.push(await openPage(server.url, made.id, token));
  }
  let most = 0;
  for (const page of pages) {
    page.on('message', ({ length }: Buffer) => {
      most = Math.max(most, length);
    });
  }
  while ((await call<ClassView>(teacher, 'GET', path)).current) {
    const { pairings } = await teacher.tournament(id);
    for (const { live, entrants } of pairings.filter((pairing) => pairing.live)) {
      await teacher.as(tokens[Number(entrants[0]!.slice(1)) - 1]).resign(live!);
    }
  }
  await sleep(SETTLE_MS);
  console.log(`  largest message to a page      ${most} bytes, over a knockout and its final`);
  if (median >= OPEN_MS || most >= RESULT_BYTES) process.exitCode = 1;
} finally {
  for (const page of pages) page.terminate();
  await server.close();
}
