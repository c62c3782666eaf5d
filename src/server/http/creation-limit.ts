import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import { ok, refuse } from '../../core/result.ts';
import type { Admit, Context } from './context.ts';

/**
 * Each address has one allowance for all that it creates, and another for the room names that it
 * tries, so that mistyping stops no game from being made. 0 is no limit.
 */
export async function limitCreations(
  app: FastifyInstance,
  perMinute: number,
): Promise<Pick<Context, 'admitCreation' | 'admitRoomName'>> {
  await app.register(rateLimit, { global: false });
  const allowance = (deed: string): Admit => {
    if (perMinute === 0) return async () => ok(undefined);
    const count = app.createRateLimit({ max: perMinute, timeWindow: 60_000 });
    return async (request, reply) => {
      const tally = await count(request);
      if (tally.isAllowed || !tally.isExceeded) return ok(undefined);
      reply.header('retry-after', tally.ttlInSeconds);
      return refuse(
        'too-many-creations',
        `One address may ${deed} a minute. Try again in ${tally.ttlInSeconds} s.`,
        { perMinute, seconds: tally.ttlInSeconds },
      );
    };
  };
  return {
    admitCreation: allowance(`create ${perMinute} matches, tournaments and rooms`),
    admitRoomName: allowance(`try ${perMinute} new room names`),
  };
}
