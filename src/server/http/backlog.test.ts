import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { Backlog } from './backlog.ts';

const MB = 1024 * 1024;
const TEXT = 'x'.repeat(MB / 4);

test('what waits for all sockets together is bounded, at no cost to one that reads', async () => {
  const server = new WebSocketServer({ port: 0, host: '127.0.0.1' });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const connect = async () => {
    const page = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
    onTestFinished(() => page.terminate());
    const [[socket]] = await Promise.all([once(server, 'connection'), once(page, 'open')]);
    return { page, socket };
  };
  const reader = await connect();
  const deaf = [await connect(), await connect(), await connect()];
  for (const { page } of deaf) page.pause();

  const backlog = new Backlog({ each: 100 * MB, inAll: 4 * MB });
  const open = () => deaf.filter(({ socket }) => socket.readyState === socket.OPEN).length;
  for (let round = 0; round < 200 && open() > 0; round++) {
    for (const { socket } of [reader, ...deaf]) backlog.send(socket, TEXT);
    expect(backlog.bytes).toBeLessThanOrEqual(4 * MB);
    await once(reader.page, 'message');
  }
  expect([open(), reader.socket.readyState]).toEqual([0, WebSocket.OPEN]);
  await expect.poll(() => backlog.bytes).toBe(0);
});
