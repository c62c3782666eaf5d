import { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { WebSocketServer } from 'ws';
import { MAX_BODY_BYTES } from '../../wire/limits.ts';
import { LIVE_PROTOCOL, type LiveMessage } from '../../wire/live.ts';
import { Backlog } from './backlog.ts';
import type { Context } from './context.ts';
import { EXERCISES_OFF } from './dialects.ts';
import { LivePage, type Subjects } from './live-page.ts';
import { problemOf } from './problems.ts';

const ROUND_MS = 30_000;

/**
 * Once a server accepts WebSockets, Node takes every `Upgrade` header for one. Java's client and
 * `curl --http2` offer `Upgrade: h2c` on plain requests, and must get plain answers.
 */
export class PlainUnlessWebSocket extends IncomingMessage {
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

export function serveLive(
  app: FastifyInstance,
  { service, policy, door }: Context,
  build: string,
): void {
  const { gate, classes } = service.school;
  const subjects: Subjects = {
    class: gate.guard('class', (access, watcher) => classes.watch(access, watcher)),
    match: gate.guard('match', (access, watcher) => service.matches.watch(access, watcher)),
    room: async ({ id }, watcher) =>
      policy.exercises === false ? EXERCISES_OFF : service.roomViews.watch(id, watcher),
    tournament: gate.guard('tournament', (access, watcher) =>
      service.tournaments.watch(access, watcher),
    ),
  };
  const hello: LiveMessage = { type: 'hello', protocol: LIVE_PROTOCOL, build };
  app.get('/api/v1/live/build', { schema: { hide: true } }, (_request, reply) =>
    reply.header('cache-control', 'no-store').send({ build }),
  );
  const pages = new Set<LivePage>();
  const backlog = new Backlog();
  const sockets = new WebSocketServer({
    noServer: true,
    path: '/api/v1/live',
    maxPayload: MAX_BODY_BYTES,
    clientTracking: false,
    autoPong: false,
    verifyClient({ req: { headers } }, decide) {
      const refusal = door.refuseHost(headers) ?? door.refusePage(headers);
      if (!refusal) return decide(true);
      const problem = problemOf(refusal);
      decide(false, problem.status, JSON.stringify(problem), {
        'Content-Type': 'application/problem+json',
      });
    },
  });
  app.server.on('upgrade', (request, stream, head) =>
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.send(JSON.stringify(hello));
      const page = new LivePage(socket, stream, subjects, backlog, app.log);
      service.metrics.sockets.set(pages.add(page).size);
      socket.on('close', () => {
        pages.delete(page);
        service.metrics.sockets.set(pages.size);
      });
    }),
  );
  const rounds = setInterval(() => {
    for (const page of pages) page.nextRound();
  }, ROUND_MS).unref();
  app.addHook('preClose', async () => {
    clearInterval(rounds);
    sockets.close();
    for (const page of pages) page.cutOff();
  });
}
