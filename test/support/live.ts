import { once } from 'node:events';
import WebSocket from 'ws';

/** A socket that keeps every message that it gets. With no protocol, as release 1.0's pages open it. */
export async function openLive(url, protocol = undefined) {
  const query = protocol ? `?protocol=${protocol}` : '';
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/v1/live${query}`);
  const messages = [];
  socket.on('message', (text) => messages.push(JSON.parse(String(text))));
  socket.on('error', () => {});
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const send = (message) => socket.send(JSON.stringify(message));
  return {
    socket,
    messages,
    closed,
    send,
    watch: (id, token, subject = 'match') => send({ type: 'watch', key: id, subject, id, token }),
    latest: () => messages.findLast(({ type }) => type === 'state')?.state,
  };
}
