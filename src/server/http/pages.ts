import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import helmet from '@fastify/helmet';
import files from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { refuse } from '../../core/result.ts';
import { quote } from '../../core/words.ts';
import { sendProblem } from './problems.ts';
import { sendWrongMethod } from './wrong-method.ts';

/** Serves the built web app, and the files that bot authors download. */
export async function pages(
  app: FastifyInstance,
  { dist, page = 'index.html' }: { dist: string; page?: string },
): Promise<void> {
  await app.register(helmet, {
    // Helmet's defaults assume HTTPS, and would blank the page on a classroom's plain HTTP.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        frameAncestors: ["'self'"],
      },
    },
    // The door knows our own pages by it. Other sites are told nothing.
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await app.register(files, {
    root: join(dist, 'web'),
    index: page,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      // An asset's name changes with its content.
      const isAsset = /[\\/]assets[\\/][^\\/]+$/.test(path);
      response.setHeader(
        'cache-control',
        isAsset ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
      response.setHeader('vary', 'accept-encoding');
      // The frame in which a bot runs has no origin. The rest of its policy is in the file.
      if (/[\\/]bot-frame\.html(\.gz)?$/.test(path)) {
        response.setHeader(
          'content-security-policy',
          "sandbox allow-scripts; frame-ancestors 'self'",
        );
      }
    },
  });
  await app.register(files, {
    root: join(dist, 'bots'),
    prefix: '/bots/',
    decorateReply: false,
  });
  app.setNotFoundHandler((request, reply) => {
    const url = request.url.split('?')[0]!;
    // A page on another origin must be able to read this refusal, like the API's others.
    if (url.startsWith('/api/')) reply.header('access-control-allow-origin', '*');
    if (sendWrongMethod(request, reply)) return reply;
    if (isPage(request)) return reply.sendFile(page);
    const route = `${request.method} ${url}`;
    return sendProblem(
      reply,
      refuse('not-found', `There is no route ${quote(route)}. See /docs.`, { cause: 'route' }),
    );
  });
}

/** The address of the app's main script. It names all the others by their content, so it tells builds apart. */
export async function readBuild(dist: string): Promise<string> {
  const page = await readFile(join(dist, 'web', 'index.html'), 'utf8').catch(() => '');
  return /<script type="module"[^>]* src="([^"]+)"/.exec(page)?.[1] ?? '';
}

/** The app routes its own pages, and has a helpful one for a wrong link. */
function isPage({ method, url }: FastifyRequest): boolean {
  const isRoute = /^\/((api|assets|bots)\/|rooms\/[^/?]*\/[^?])/.test(url);
  return (method === 'GET' || method === 'HEAD') && !isRoute;
}
