import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import { ok, refuse } from '../../core/result.ts';
import type { Context } from './context.ts';

/** One allowance for each address, shared by all routes that create something. 0 is no limit. */
export async function limitCreations(
  app: FastifyInstance,
  perMinute: number,
): Promise<Context['admitCreation']> {
  if (perMinute === 0) return async () => ok(undefined);
  await app.register(rateLimit, { global: false });
  const count = app.createRateLimit({ max: perMinute, timeWindow: 60_000 });
  return async (request, reply) => {
    const tally = await count(request);
    if (tally.isAllowed || !tally.isExceeded) return ok(undefined);
    reply.header('retry-after', tally.ttlInSeconds);
    return refuse(
      'too-many-creations',
      `One address may create ${perMinute} matches, tournaments and rooms a minute. Try again in ${tally.ttlInSeconds} s.`,
      { perMinute, seconds: tally.ttlInSeconds },
    );
  };
}
