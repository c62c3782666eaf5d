// The server of `regatta league --serve` and `regatta replay`. It only shows, and keeps nothing.
import type { AddressInfo } from 'node:net';
import cors from '@fastify/cors';
import Fastify from 'fastify';
import { refuse } from '../core/result.ts';
import { quote } from '../core/words.ts';
import type { GameSource } from '../wire/league.ts';
import { siteOf, urlOf } from './addresses.ts';
import { Door, type DoorOptions } from './http/door.ts';
import { guardRoutes } from './http/guard-routes.ts';
import { pages } from './http/pages.ts';
import { handleError, sendProblem } from './http/problems.ts';
import { DIST, listen, type RunningServer } from './listen.ts';

export interface ViewerOptions extends Pick<DoorOptions, 'allowHost' | 'allowOrigin'> {
  readonly port: number;
  readonly lan?: boolean;
}

export async function startViewer(
  source: GameSource,
  { port, lan, allowHost, allowOrigin }: ViewerOptions,
): Promise<RunningServer> {
  const app = Fastify({ forceCloseConnections: true, frameworkErrors: handleError });
  const address = (): AddressInfo => app.server.address() as AddressInfo;
  app.setErrorHandler(handleError);
  guardRoutes(app, new Door({ allowHost, allowOrigin }), console.error);
  await app.register(cors, { methods: 'GET' });
  app.get('/api/v1/front', () => ({
    ...source.front(),
    address: siteOf(address(), undefined).publicUrl,
  }));
  app.get<{ Querystring: { name?: string; against?: string } }>('/api/v1/games', ({ query }) => [
    ...(source.games?.([String(query.name), String(query.against)]) ?? []),
  ]);
  app.get<{ Params: { game: string } }>('/api/v1/games/:game', ({ params: { game } }, reply) => {
    const saved = source.savedGame(Number(game));
    return (
      saved ??
      sendProblem(reply, refuse('not-found', `There is no game ${quote(game)}.`, { cause: 'game' }))
    );
  });
  await app.register(pages, { dist: DIST, page: 'league.html' });
  await listen(app, { port, host: lan ? '0.0.0.0' : '127.0.0.1' });
  return { url: urlOf(address()), site: siteOf(address(), undefined), stop: () => app.close() };
}
