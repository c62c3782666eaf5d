import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { MAX_BODY_BYTES } from '../../wire/limits.ts';
import type { Site } from '../../wire/live.ts';
import { thisTurn } from '../loop-turn.ts';
import type { Service } from '../service.ts';
import { gateRoutes } from './class-gate.ts';
import { classRoutes } from './class-routes.ts';
import type { App, Context, Policy } from './context.ts';
import { limitCreations } from './creation-limit.ts';
import { allowOtherOrigins } from './cross-origin.ts';
import { escapeStrayPercents, serveDialects } from './dialects.ts';
import { Door, type DoorOptions } from './door.ts';
import { entranceRoutes } from './entrance-routes.ts';
import { guardRoutes } from './guard-routes.ts';
import { hostRoutes } from './host-routes.ts';
import { PlainUnlessWebSocket, serveLive } from './live.ts';
import { matchRoutes } from './match-routes.ts';
import { describeApi } from './openapi.ts';
import { pages, readBuild } from './pages.ts';
import { handleError } from './problems.ts';
import { rosterRoutes } from './roster-routes.ts';
import { serverRoutes } from './server-routes.ts';
import { stopPromptly } from './stopping.ts';
import { tournamentDeskRoutes } from './tournament-desk-routes.ts';
import { tournamentRoutes } from './tournament-routes.ts';
import { readBodiesAsJson, refuseNeedlessBodies, validateWithZod } from './validation.ts';
import { workRoutes } from './work-routes.ts';

export interface AppOptions extends Policy, DoorOptions {
  readonly service: Service;
  readonly log: FastifyBaseLogger;
  /** The folder that holds the built web app and bots. */
  readonly dist: string;
  readonly creationsPerMinute: number;
  /** Addresses or ranges, separated by commas, whose X-Forwarded-For is believed. */
  readonly trustProxy?: string | undefined;
  site(): Site;
}

export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { service } = options;
  const app = Fastify({
    loggerInstance: options.log,
    logController: new LogController({ disableRequestLogging: true }),
    childLoggerFactory: (log) => log,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 60_000,
    trustProxy: options.trustProxy ?? false,
    http: { IncomingMessage: PlainUnlessWebSocket },
    routerOptions: { maxParamLength: 16 * 1024 },
    rewriteUrl: escapeStrayPercents,
    frameworkErrors: handleError,
    return503OnClosing: false,
  });
  app.setErrorHandler(handleError);
  app.setValidatorCompiler(validateWithZod);
  app.setSerializerCompiler(() => JSON.stringify);
  app.addHook('onRequest', (_request, _reply, done) => void thisTurn().read.then(() => done()));
  const door = new Door(options);
  guardRoutes(app, door, (news) => app.log.warn(news));
  observe(app, service);
  await describeApi(app);

  const context: Context = {
    service,
    policy: options,
    door,
    ...(await limitCreations(app, options.creationsPerMinute)),
    parting: stopPromptly(app),
  };
  await app.register(
    async (api: App) => {
      allowOtherOrigins(api);
      readBodiesAsJson(api);
      refuseNeedlessBodies(api);
      api.addHook('onRequest', (_request, reply, done) => {
        reply.header('cache-control', 'no-store');
        done();
      });
      gateRoutes(api, context);
      serverRoutes(api, context, options.site);
      matchRoutes(api, context);
      tournamentRoutes(api, context);
      tournamentDeskRoutes(api, context);
      entranceRoutes(api, context);
      classRoutes(api, context);
      workRoutes(api, context);
      await api.register(rosterRoutes, context);
      await api.register(hostRoutes, context);
    },
    { prefix: '/api/v1' },
  );
  serveDialects(app, context);
  serveLive(app, context, await readBuild(options.dist));
  await app.register(pages, { dist: options.dist });
  return app;
}

/** Logs and metrics name a request by its route's pattern, so no id, token or name reaches them. */
function observe(app: FastifyInstance, { metrics }: Service): void {
  app.addHook('onResponse', (request, reply, done) => {
    const route = `${request.method} ${request.routeOptions.url ?? '*'}`;
    const { statusCode: status, elapsedTime } = reply;
    metrics.requests.observe({ route, status }, elapsedTime / 1000);
    request.log.info({ route, status, ms: Math.round(elapsedTime) }, 'Answered');
    done();
  });
  app.get('/metrics', async (_request, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
}
