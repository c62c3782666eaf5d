import type { FastifyReply } from 'fastify';
import { IdParams } from '../../wire/fields.ts';
import {
  CreatedMatch,
  Joined,
  Match,
  PastEnding,
  PastMoves,
  Turns,
} from '../../wire/match-answers.ts';
import {
  EndingQuery,
  Join,
  MatchQuery,
  MoveRequest,
  NewMatch,
  ResignRequest,
  RewindRequest,
  TurnsQuery,
} from '../../wire/match-requests.ts';
import { type App, accessOf, type Context, tokenOf } from './context.ts';
import { answers, NEEDS_TOKEN, TAKES_TOKEN } from './openapi.ts';
import { granted } from './problems.ts';

const tags = ['Matches'];
const reading = { tags, params: IdParams, security: TAKES_TOKEN };
const acting = { tags, params: IdParams, security: NEEDS_TOKEN, response: answers(Match) };

export function matchRoutes(app: App, { service, admitCreation, parting }: Context): void {
  const { matches, turns } = service;

  app.post(
    '/matches',
    {
      schema: {
        tags,
        summary: 'Make a match',
        body: NewMatch,
        response: answers(CreatedMatch, 201),
      },
    },
    async (request, reply) => {
      granted(await admitCreation(request, reply));
      const created = granted(await matches.create(request.body));
      reply.code(201).header('location', `/api/v1/matches/${created.id}`);
      return created;
    },
  );

  app.post(
    '/matches/:id/join',
    {
      schema: {
        tags,
        summary: 'Accept an invite',
        params: IdParams,
        body: Join,
        response: answers(Joined),
      },
    },
    async ({ params, body }) => granted(await matches.join(params.id, body)),
  );

  app.get(
    '/matches/:id',
    {
      schema: {
        ...reading,
        summary: 'See a match, look back, or wait for a change',
        querystring: MatchQuery,
        response: answers(Match),
      },
    },
    async (request, reply) =>
      written(reply, granted(await matches.show(accessOf(request), request.query, parting(reply)))),
  );

  app.get(
    '/matches/:id/moves',
    {
      schema: {
        ...reading,
        summary: 'List the present line of moves',
        response: answers(PastMoves),
      },
    },
    async (request) => ({ moves: granted(await matches.moves(accessOf(request))) }),
  );

  app.get(
    '/matches/:id/ending',
    {
      schema: {
        ...reading,
        summary: 'See an ending that was later taken back',
        querystring: EndingQuery,
        response: answers(PastEnding),
      },
    },
    async (request) => granted(await matches.ending(accessOf(request), request.query.revision)),
  );

  app.post(
    '/matches/:id/moves',
    { schema: { ...acting, summary: 'Move', body: MoveRequest } },
    async (request, reply) => {
      const { move, revision } = request.body;
      return written(reply, granted(await matches.move(accessOf(request), move, revision)));
    },
  );

  app.post(
    '/matches/:id/rewind',
    { schema: { ...acting, summary: 'Go back or forward to a ply', body: RewindRequest } },
    async (request, reply) => {
      const { ply, revision } = request.body;
      return written(reply, granted(await matches.rewind(accessOf(request), ply, revision)));
    },
  );

  app.post(
    '/matches/:id/resign',
    { schema: { ...acting, summary: 'Resign', body: ResignRequest } },
    async (request, reply) =>
      written(reply, granted(await matches.resign(accessOf(request), request.body?.fault))),
  );

  app.post(
    '/matches/:id/rematch',
    { schema: { ...acting, summary: 'Offer or accept a rematch' } },
    async (request, reply) => {
      // Only a player may use up an address's creations.
      if (granted(await matches.look(accessOf(request))).viewer !== 'spectator') {
        granted(await admitCreation(request, reply));
      }
      return written(reply, granted(await matches.rematch(accessOf(request))));
    },
  );

  app.get(
    '/turns',
    {
      schema: {
        tags,
        summary: 'List the matches in which a token owes a move',
        security: NEEDS_TOKEN,
        querystring: TurnsQuery,
        response: answers(Turns),
      },
    },
    async (request, reply) => {
      const patience = { seconds: request.query.wait ?? 0, cutShort: parting(reply) };
      const owed = (token: string | undefined): ReturnType<typeof turns.owed> =>
        turns.owed(token, patience);
      const { turns: views, done } = granted(
        await service.school.gate.turns(tokenOf(request), owed),
      );
      return written(reply, `{"turns":[${views.join()}],"done":${done}}`);
    },
  );
}

/** For a route to return JSON that is written already, in place of the value that its schema names. */
function written<Answer>(reply: FastifyReply, json: string): Answer {
  reply.type('application/json; charset=utf-8');
  return json as Answer;
}
