// What the desk's buttons cost a server's main thread while every entrant has their page open.
import { once } from 'node:events';
import WebSocket from 'ws';
import { Client } from '../../src/client/client.ts';
import { startServerProcess } from '../../test/support/process.ts';
import { mainThreadMs } from './main-thread.ts';

const ENTRANTS = 1000;
const ANSWER_MS = 60_000;

async function nextMessage(socket: WebSocket): Promise<Buffer> {
  const [data] = await once(socket, 'message', { signal: AbortSignal.timeout(ANSWER_MS) });
  return data;
}

async function openPage(url: string, id: string, token: string | undefined): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/v1/live`);
  await nextMessage(socket);
  socket.send(JSON.stringify({ type: 'watch', key: 'cup', subject: 'tournament', id, token }));
  await nextMessage(socket);
  return socket;
}

export async function benchOpenPages(): Promise<void> {
  const server = await startServerProcess();
  const pages: WebSocket[] = [];
  try {
    const client = new Client(server.url);
    const cup = await client.createTournament({
      name: 'Bench',
      preset: 'classic',
      count: ENTRANTS,
    });
    const desk = client.as(cup.organiserToken).desk(cup.id);
    for (const { token } of cup.entrants) pages.push(await openPage(server.url, cup.id, token));
    await desk.view();
    console.log(`A knockout with ${ENTRANTS} entrants' pages open`);
    for (const action of ['start', 'pause', 'resume'] as const) {
      const before = mainThreadMs(server.pid);
      const [received] = await Promise.all([Promise.all(pages.map(nextMessage)), desk[action]()]);
      const ms = (mainThreadMs(server.pid) - before).toFixed(0);
      const bytes = Math.max(...received.map(({ length }) => length));
      console.log(`  ${action.padEnd(24)}${ms} ms of the main thread, ${bytes} bytes to a page`);
    }
  } finally {
    for (const page of pages) page.terminate();
    await server.close();
  }
}
