import type { FastifyInstance } from 'fastify';
import type { Context } from './context.ts';

const GRACE_MS = 2000;

/** Closing waits for open connections, so long-polls are answered and the rest are not left idle. */
export function stopPromptly(app: FastifyInstance): Context['parting'] {
  const waits = new Set<() => void>();
  let stopping = false;
  app.addHook('preClose', async () => {
    stopping = true;
    for (const end of waits) end();
    const timers = [
      setInterval(() => app.server.closeIdleConnections(), 25).unref(),
      setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref(),
    ];
    app.server.once('close', () => timers.forEach(clearTimeout));
  });
  return (reply) =>
    new Promise((end) => {
      if (stopping || reply.raw.closed) return end();
      waits.add(end);
      reply.raw.on('close', () => {
        waits.delete(end);
        end();
      });
    });
}
