import { once } from 'node:events';
import WebSocket from 'ws';
import { withChange } from '../../src/match/change.ts';
import { withClassChange } from '../../src/wire/class-changes.ts';
import { foldTournament } from '../../src/wire/tournament-changes.ts';

const FOLDS = { match: withChange, tournament: foldTournament, class: withClassChange };

/** A page's socket, which keeps every message that follows the server's greeting. */
export async function openLive(url) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/v1/live`);
  const messages = [];
  const watches = new Map();
  let latest = null;
  socket.on('message', (text) => {
    const message = JSON.parse(String(text));
    if (message.type !== 'hello') messages.push(message);
    const watch = watches.get(message.key);
    if (!watch || !(message.state || message.change)) return;
    watch.state = message.state ?? FOLDS[watch.subject](watch.state, message.change);
    latest = watch.subject === 'match' ? watch.state.view : watch.state;
  });
  socket.on('error', () => {});
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'message');
  const send = (message) => socket.send(JSON.stringify(message));
  return {
    socket,
    messages,
    closed,
    send,
    watch(id, token, subject = 'match') {
      watches.set(id, { subject });
      send({ type: 'watch', key: id, subject, id, token });
    },
    /** The view that was last heard of, with its changes folded in. */
    latest: () => latest ?? undefined,
  };
}
