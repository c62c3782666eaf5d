// Notes each request to a named room for the room's page, also one that no route answers.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ROOM_NAME, type Why } from '../../wire/room.ts';
import { concealAnswer, concealBody, concealPath } from '../rooms/conceal.ts';
import type { Context } from './context.ts';

export const IN_ROOM = /^\/rooms\/([^/?]*)([^?]*)/;

/** The requests that an exercise has answered, each with the reason if it refused. */
const answered = new WeakMap<FastifyRequest, Why | undefined>();

export function noteAnswer(request: FastifyRequest, why: Why | undefined): void {
  answered.set(request, why);
}

export function recordRoomRequests(app: FastifyInstance, { service, door }: Context): void {
  app.addHook('onSend', (request, { statusCode: status }, payload, done) => {
    const { method, headers, body, originalUrl } = request;
    const [, room = '', sentTo] = IN_ROOM.exec(originalUrl) ?? [];
    const isRouted = answered.has(request);
    // What is left out is the page itself, a browser's successful preflight, and any stranger.
    const isOfRoom = ROOM_NAME.test(room) && (isRouted || status >= 400);
    if (isOfRoom && !door.refuseHost(headers) && !door.refusePage(headers, true)) {
      const path = concealPath(sentTo || '/');
      const why: Why | undefined = isRouted ? answered.get(request) : { code: 'no-route' };
      service.roomRecord.add(room, {
        method,
        path,
        body: Buffer.isBuffer(body) ? concealBody(body.toString()) : '',
        status,
        // The answer to a mistyped route only repeats its path.
        answer: isRouted && typeof payload === 'string' ? concealAnswer(payload) : '',
        ...(why && { why }),
      });
    }
    done();
  });
}
