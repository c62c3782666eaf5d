import type { FastifyInstance } from 'fastify';
import type { Context } from './context.ts';

const GRACE_MS = 2000;

/** Closing waits for open connections, so long-polls are answered and the rest are not left idle. */
export function stopPromptly(app: FastifyInstance): Context['whileConnected'] {
  const waits = new Set<AbortController>();
  let stopping = false;
  app.addHook('preClose', async () => {
    stopping = true;
    for (const wait of waits) wait.abort();
    const timers = [
      setInterval(() => app.server.closeIdleConnections(), 25).unref(),
      setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref(),
    ];
    app.server.once('close', () => timers.forEach(clearTimeout));
  });
  return (reply) => {
    if (stopping) return AbortSignal.abort();
    const wait = new AbortController();
    waits.add(wait);
    reply.raw.once('close', () => {
      waits.delete(wait);
      if (!reply.raw.writableEnded) wait.abort();
    });
    return wait.signal;
  };
}
