// Serves the published interfaces at the root, and again under /rooms/{name}/.
import type { IncomingMessage } from 'node:http';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { refuse } from '../../core/result.ts';
import { ROOM_NAME, ROOM_NAME_RULE } from '../../wire/room.ts';
import { DIALECTS } from '../dialects/catalog.ts';
import { type Answer, type Dialect, type Route, refusedFor } from '../dialects/dialect.ts';
import type { Context } from './context.ts';
import { explainFailure, granted, problemOf, Refused } from './problems.ts';
import { limitRoomNames } from './room-names.ts';
import { noteAnswer, recordRoomRequests } from './room-recording.ts';

/** How the root is stored. No named room can have this name. */
const ROOT = '';

export const EXERCISES_OFF = refuse(
  'not-found',
  "This server's host has turned the exercises off.",
  { cause: 'exercises-off' },
);

type ExerciseRequest = FastifyRequest<{
  Params: { room?: string; '*'?: string };
  Body: Buffer | undefined;
}>;

export function serveDialects(app: FastifyInstance, context: Context): void {
  if (context.policy.exercises !== false) {
    limitRoomNames(app, context);
    recordRoomRequests(app, context);
  }
  for (const dialect of DIALECTS) {
    app.register(async (scope) => serveDialect(scope, context, dialect));
  }
}

function serveDialect(scope: FastifyInstance, context: Context, dialect: Dialect<unknown>): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );
  scope.addHook('onRequest', (request, reply, done) => {
    // Bodies are read whatever they claim to be, and Fastify would refuse a malformed claim.
    delete request.raw.headers['content-type'];
    reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff');
    reply.header('access-control-allow-origin', '*');
    done();
  });
  scope.setErrorHandler((error: FastifyError, request, reply) => {
    const refusal = explainFailure(error, request);
    const { status, detail } = problemOf(refusal);
    if (status === 503) reply.header('retry-after', 1);
    send(reply, { status, body: dialect.wordError(detail), why: refusedFor(refusal) });
  });
  const config = { isExercise: true };
  for (const route of dialect.routes) {
    for (const url of urlsOf(route)) {
      scope.route({
        url,
        method: [...route.methods],
        // A GET may make a move, so a HEAD must not run it.
        exposeHeadRoute: false,
        config,
        handler: async (request: ExerciseRequest, reply) =>
          send(reply, await answer(context, dialect, route, request, reply)),
      });
    }
  }
  const methods = [...new Set(dialect.routes.flatMap((route) => route.methods))].sort().join(', ');
  for (const url of new Set(dialect.routes.flatMap(urlsOf))) {
    scope.options(url, { config }, (request, reply) => preflight(methods, request, reply));
  }
}

function urlsOf({ path }: Route<unknown>): string[] {
  const paths = path.endsWith('/*') ? [path.slice(0, -2), path] : [path, `${path}/`];
  return paths.flatMap((each) => [each, `/rooms/:room${each}`]);
}

function answer(
  { service, policy, admitCreation }: Context,
  dialect: Dialect<unknown>,
  route: Route<unknown>,
  request: ExerciseRequest,
  reply: FastifyReply,
): Promise<Answer> {
  // The routes stay, to say why they do nothing.
  if (policy.exercises === false) throw new Refused(EXERCISES_OFF);
  const room = readRoomName(request.params.room);
  const body = dialect.readsJson ? readJson(request.body) : undefined;
  const rest = request.params['*'] ?? '';
  return service.roomGames.update({ room, dialect: dialect.name }, async (stored) => {
    const outcome = route.handle({ body, rest }, stored ?? dialect.blank);
    const opensRoom = room !== ROOT && stored === undefined && outcome.document !== undefined;
    if (opensRoom) granted(await admitCreation(request, reply));
    return outcome;
  });
}

function readRoomName(name: string | undefined): string {
  if (name === undefined || ROOM_NAME.test(name)) return name ?? ROOT;
  throw new Refused(refuse('malformed', ROOM_NAME_RULE, { cause: 'room-name' }));
}

function readJson(bytes: Buffer | undefined): unknown {
  // Trimming also drops a byte order mark.
  const text = bytes?.toString().trim();
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw new Refused(refuse('malformed', 'The body is not valid JSON.', { cause: 'json' }));
  }
}

function send(reply: FastifyReply, { status, body, why }: Answer): FastifyReply {
  noteAnswer(reply.request, why);
  return reply.code(status).send(body);
}

function preflight(methods: string, { headers }: FastifyRequest, reply: FastifyReply): void {
  reply
    .code(204)
    .header('access-control-allow-methods', methods)
    .header('access-control-allow-headers', headers['access-control-request-headers'] ?? '*')
    .send();
}

const BLINKAYLES_PATH = /^(\/rooms\/[^/]*)?\/(tournament|game|move)\//;

/** The router would refuse `/move/100%` in the API's words, before the dialect could in its own. */
export function escapeStrayPercents({ url = '/' }: IncomingMessage): string {
  if (!url.includes('%') || !BLINKAYLES_PATH.test(url)) return url;
  try {
    decodeURIComponent(url.split('?')[0]!);
    return url;
  } catch {
    return url.replaceAll('%', '%25');
  }
}
