import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { sendIfShort } from './short-message.ts';

async function connect() {
  const server = new WebSocketServer({ port: 0, host: '127.0.0.1' });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const page = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => page.terminate());
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(page, 'open')]);
  return { page, socket, send: (text) => sendIfShort(socket, request.socket, text) };
}

test('text of any length and script arrives whole, and in order with what ws sends', async () => {
  const { page, socket, send } = await connect();
  const heard = [];
  page.on('message', (data, isBinary) => heard.push(isBinary || String(data)));
  const lengths = [0, 41, 42, 125, 126, 256, 341, 342, 1024, 1025];
  const texts = ['x', 'ß', '李', '🚢'].flatMap((sign) => lengths.map((n) => sign.repeat(n)));
  const short = texts.filter((text) => send(text) || socket.send(text));
  await expect.poll(() => heard).toEqual(texts);
  expect(short).toContain('x'.repeat(341));
});

test('it leaves to the backlog a socket that is behind, and sends nothing after a goodbye', async () => {
  const text = 'x'.repeat(200);
  const behind = await connect();
  behind.page.pause();
  behind.socket.send(Buffer.alloc(32 * 2 ** 20));
  expect(behind.send(text)).toBe(false);

  const closing = await connect();
  closing.socket.close();
  expect(closing.send(text)).toBe(false);
});
