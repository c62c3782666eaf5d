// How a page that was open during an upgrade comes to reload itself.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** The address of the app's main script. It names all the others by their content, so it tells builds apart. */
export async function readBuild(dist: string): Promise<string> {
  const page = await readFile(join(dist, 'web', 'index.html'), 'utf8').catch(() => '');
  return /<script type="module"[^>]* src="([^"]+)"/.exec(page)?.[1] ?? '';
}

// It reloads once for each address, so a file that is missing from this very build makes no loop.
const RELOAD = `if (sessionStorage.getItem(import.meta.url)) throw new Error('This script is missing.');
sessionStorage.setItem(import.meta.url, 'reloaded');
location.reload();
await new Promise(() => {});
`;

/**
 * A page fetches its scripts as it needs them, and those of an earlier build are gone. It is sent
 * one that reloads it, which is the only way to reload a page of release 1.0. It would not run
 * that after failing to fetch a style sheet, so it is sent an empty one.
 */
export function sendOutdatedAsset(
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply | undefined {
  const extension = /^\/assets\/[\w.-]+-[\w-]{8}\.(js|css)$/.exec(request.url)?.[1];
  // A service worker that is filling its cache must not keep a stand-in.
  if (!extension || request.headers['sec-fetch-dest'] === 'empty') return undefined;
  reply.header('cache-control', 'no-store');
  return extension === 'js'
    ? reply.type('text/javascript').send(RELOAD)
    : reply.type('text/css').send('');
}
