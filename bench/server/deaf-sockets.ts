// npm run bench:sockets: the server's memory while sockets never read, and other pages play on.
import { readFileSync } from 'node:fs';
import { Client } from '../../src/client/client.ts';
import { MAX_WATCHES } from '../../src/wire/live.ts';
import { openLive } from '../../test/support/live.ts';
import { newMatch } from '../../test/support/matches.ts';
import { startServerProcess } from '../../test/support/process.ts';
import { printMarkdown } from './table.ts';

const DEAF_SOCKETS = Math.min(Number(process.argv[2] ?? 200), 200);
const READING_PAGES = 10;
const MOVES = 300;
const MOST_MB = 400;
const GIVE_UP_MB = 1200;

const server = await startServerProcess();
const giveUp = setTimeout(() => void server.close(), 300_000);

function peakMegabytes(): number {
  const status = readFileSync(`/proc/${server.pid}/status`, 'utf8');
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)![1]) / 1024);
}

async function openSockets(): Promise<number> {
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  return Number(/^regatta_websockets (\d+)/m.exec(metrics)![1]);
}

try {
  // Each move of this match is sent as a whole row of 1,000 pins.
  const match = await newMatch(new Client(server.url), { preset: 'kayles', rules: { pins: 1000 } });
  const open = (count: number): Promise<Awaited<ReturnType<typeof openLive>>[]> =>
    Promise.all(Array.from({ length: count }, () => openLive(server.url)));
  const pages = await open(READING_PAGES);
  for (const page of pages) page.watch(match.id, undefined);
  const atRest = peakMegabytes();
  const deaf = await open(DEAF_SOCKETS);
  for (const { socket, send } of deaf) {
    socket.pause();
    for (let key = 0; key < MAX_WATCHES; key++) {
      send({ type: 'watch', key: `${key}`, subject: 'match', id: match.id });
    }
  }

  let slowest = 0;
  for (let pin = 0; pin < MOVES && peakMegabytes() < GIVE_UP_MB; pin++) {
    // A socket that says nothing is dropped within a minute, which would flatter the result.
    for (const { socket } of deaf) socket.pong();
    const began = performance.now();
    await match.move(pin % 2, { knock: [pin] });
    slowest = Math.max(slowest, performance.now() - began);
  }
  const left = (await openSockets()) - READING_PAGES;
  const following = pages.filter(({ messages }) => messages.length === MOVES + 1).length;
  const peak = peakMegabytes();
  printMarkdown([
    ['What', 'Measured'],
    ['memory before', `${atRest} MB`],
    [`peak memory with ${DEAF_SOCKETS} sockets that never read`, `${peak} MB`],
    ['of those, cut off', `${DEAF_SOCKETS - left}`],
    [`pages that heard all ${MOVES} moves`, `${following} of ${READING_PAGES}`],
    ['the slowest move', `${Math.round(slowest)} ms`],
  ]);
  process.exitCode = peak < MOST_MB && following === READING_PAGES ? 0 : 1;
  for (const { socket } of [...pages, ...deaf]) socket.terminate();
} finally {
  clearTimeout(giveUp);
  await server.close();
}
