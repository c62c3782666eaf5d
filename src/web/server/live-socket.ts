import { LiveSocket } from '../../client/live-socket.ts';

/** The page's one WebSocket. */
export const live = new LiveSocket({ url: location.origin, WebSocket });

// A socket can die without a word while a phone sleeps or changes network.
for (const change of ['online', 'offline']) addEventListener(change, () => live.reconnect());
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) live.probe();
});
