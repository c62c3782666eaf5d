import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Refusal } from '../../core/result.ts';
import { languageOf } from '../../messages/languages.ts';
import { DIST } from '../listen.ts';
import { tokenOf } from './context.ts';
import type { Door } from './door.ts';
import { NEEDS_TOKEN } from './openapi.ts';
import { Refused } from './problems.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route takes no token, and may change a game even on a GET. */
    isExercise?: boolean;
  }
}

const MAX_TOLD = 20;

/** Puts every route behind the door. The app's own files need only the right `Host`. */
export function guardRoutes(app: FastifyInstance, door: Door, tell: (news: string) => void): void {
  // A browser hides a refusal from the page that earned it, so whoever runs the server is told too.
  const told = new LRUCache<string, true>({ max: MAX_TOLD, ttl: 600_000, ttlAutopurge: true });
  app.addHook('onRequest', (request, reply, done) => {
    const refusal = door.refuseHost(request.headers) ?? refusePage(door, request);
    if (!refusal) return done();
    reply.header('cache-control', 'no-store');
    if (refusal.code === 'origin-not-allowed' && opensPage(request)) {
      reply.header('content-security-policy', "frame-ancestors 'none'");
      return void reply
        .code(403)
        .type('text/html')
        .send(createReadStream(askFirstFile(request)));
    }
    if (told.size < MAX_TOLD && !told.has(refusal.detail)) {
      told.set(refusal.detail, true);
      tell(refusal.detail);
    }
    done(new Refused(refusal));
  });
}

/** Browsers list their languages in the order of preference. */
function askFirstFile({ headers }: FastifyRequest): string {
  const locales = headers['accept-language']?.split(/[\s,;]+/) ?? [];
  return join(DIST, 'web', `ask-first.${locales.map(languageOf).find(Boolean) ?? 'en'}.html`);
}

function refusePage(door: Door, request: FastifyRequest): Refusal | undefined {
  const refusal = door.refusePage(request.headers, request.routeOptions.config.isExercise);
  return refusal && !isOpenToAnyPage(request) ? refusal : undefined;
}

function isOpenToAnyPage(request: FastifyRequest): boolean {
  const { url = '', config, schema } = request.routeOptions;
  if (config.isExercise) return false;
  if (!/^\/(api\/|metrics)/.test(url) || opensPage(request)) return true;
  // A token travels in a header and never in a cookie, so a page can use only those that it holds.
  return request.method === 'OPTIONS'
    ? /\bauthorization\b/i.test(request.headers['access-control-request-headers'] ?? '')
    : schema?.security === NEEDS_TOKEN && Boolean(tokenOf(request));
}

/** Someone followed a link. They see the answer, and the page that held the link does not. */
function opensPage({ method, headers }: FastifyRequest): boolean {
  const mode = headers['sec-fetch-mode'];
  const navigates = mode ? mode === 'navigate' : headers.accept?.startsWith('text/html');
  return method === 'GET' && headers.origin === undefined && Boolean(navigates);
}
