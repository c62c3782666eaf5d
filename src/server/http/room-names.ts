import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { ROOM_NAME } from '../../wire/room.ts';
import { Queues } from '../ledger/queues.ts';
import type { Context } from './context.ts';
import { granted } from './problems.ts';
import { IN_ROOM } from './room-recording.ts';

const NAMES_REMEMBERED = 10_000;

/**
 * A room needs no setting up, so every mistyped name is one. Each name counts once, and not each
 * request: a whole class may share an address, and poll rooms that have no game yet.
 */
export function limitRoomNames(app: FastifyInstance, { service, admitRoomName }: Context): void {
  const admitted = new LRUCache<string, true>({ max: NAMES_REMEMBERED });
  const admissions = new Queues();
  app.addHook('preHandler', (request, reply, done) => {
    const [, room = '', route = ''] = IN_ROOM.exec(request.originalUrl) ?? [];
    // A browser would hide the refusal of a preflight.
    const isCall = ROOM_NAME.test(room) && route.length > 1 && request.method !== 'OPTIONS';
    if (!isCall || admitted.get(room)) return done();
    const admit = async (): Promise<void> => {
      if (admitted.has(room)) return;
      if (!(await service.roomGames.hasAny(room))) granted(await admitRoomName(request, reply));
      admitted.set(room, true);
    };
    admissions.run(room, admit).then(() => done(), done);
  });
}
