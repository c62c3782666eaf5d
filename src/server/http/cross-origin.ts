import type { FastifyInstance } from 'fastify';

const READABLE = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'retry-after',
};

const PREFLIGHT = {
  'access-control-allow-methods': 'GET, HEAD, POST, DELETE',
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-max-age': '7200',
};

/**
 * Lets the pages that the door admits read the answers. A bot names no origin, and is spared the
 * headers. The API's answers are never stored, so no cache can hand a bot's to a page.
 */
export function allowOtherOrigins(api: FastifyInstance): void {
  api.addHook('onRequest', (request, reply, done) => {
    if (request.headers.origin !== undefined) reply.headers(READABLE);
    done();
  });
  api.options('*', { schema: { hide: true } }, (_request, reply) =>
    reply.code(204).headers(PREFLIGHT).send(),
  );
}
