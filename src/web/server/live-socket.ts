import { LiveSocket } from '../../client/live-socket.ts';
import { client } from './client.ts';
import { checkBuild, reloadIfOutdated } from './reload.ts';

const BUILD_CHECK_MS = 10_000;

/** The page's one WebSocket. */
export const live = new LiveSocket({ url: client.url, WebSocket, onBuild: reloadIfOutdated });

// A socket can die without a word while a phone sleeps or changes network.
for (const change of ['online', 'offline']) addEventListener(change, () => live.reconnect());
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) live.probe();
});

// Where no WebSocket gets through, a page has to ask whether the server was upgraded.
setInterval(() => {
  if (live.state() === 'lost') checkBuild();
}, BUILD_CHECK_MS);
