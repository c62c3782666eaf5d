// Notes each request to a named room for the room's page, also one that no route answers.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ROOM_NAME } from '../../wire/room.ts';
import type { Dialect } from '../dialects/dialect.ts';
import type { RoomRecord } from '../rooms/record.ts';

const IN_ROOM = /^\/rooms\/([^/?]*)([^?]*)/;

interface Answered {
  readonly dialect: Dialect<unknown>;
  readonly reason: string | undefined;
}

const answered = new WeakMap<FastifyRequest, Answered>();

export function noteAnswer(request: FastifyRequest, by: Answered): void {
  answered.set(request, by);
}

export function recordRoomRequests(app: FastifyInstance, record: RoomRecord): void {
  app.addHook('onSend', (request, { statusCode: status }, payload, done) => {
    const [, room = '', path = ''] = IN_ROOM.exec(request.originalUrl) ?? [];
    const by = answered.get(request);
    // What is left out is the page itself, and a browser's successful preflight.
    if (ROOM_NAME.test(room) && (by || status >= 400)) {
      const { method } = request;
      // The body of a request to a mistyped route is not read: it may well be a fleet.
      const sent = by && Buffer.isBuffer(request.body) ? request.body.toString() : '';
      const reason = by
        ? by.reason
        : `No exercise has the route ${method} ${path || '/'}. Check the method and the spelling.`;
      record.add(room, {
        method,
        path: path || '/',
        body: by?.dialect.conceal?.(sent) ?? sent,
        status,
        answer: typeof payload === 'string' ? payload : '',
        ...(reason && { reason }),
      });
    }
    done();
  });
}
