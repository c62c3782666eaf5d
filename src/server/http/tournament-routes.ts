import { z } from 'zod';
import { IdParams } from '../../client/fields.ts';
import { Join } from '../../client/match-requests.ts';
import { CreatedTournament, Entered, Tournament } from '../../client/tournament-answers.ts';
import { NewTournament, ResultsQuery, TournamentQuery } from '../../client/tournament-requests.ts';
import { resultsCsv } from '../../tournament/results-csv.ts';
import { type App, accessOf, type Context } from './context.ts';
import { answers, TAKES_TOKEN } from './openapi.ts';
import { granted } from './problems.ts';

const tags = ['Tournaments'];
const ofOne = { tags, params: IdParams };

export function tournamentRoutes(app: App, context: Context): void {
  const { tournaments } = context.service;

  app.post(
    '/tournaments',
    {
      schema: {
        tags,
        summary: 'Make a tournament',
        body: NewTournament,
        response: answers(CreatedTournament, 201),
      },
    },
    async (request, reply) => {
      granted(await context.admitCreation(request, reply));
      const created = granted(await tournaments.create(request.body));
      reply.code(201).header('location', `/api/v1/tournaments/${created.id}`);
      return created;
    },
  );

  app.post(
    '/tournaments/:id/join',
    { schema: { ...ofOne, summary: 'Enter by invite', body: Join, response: answers(Entered) } },
    async ({ params, body }) => granted(await tournaments.join(params.id, body)),
  );

  app.get(
    '/tournaments/:id',
    {
      schema: {
        ...ofOne,
        summary: 'See a tournament, or wait for a change',
        security: TAKES_TOKEN,
        querystring: TournamentQuery,
        response: answers(Tournament),
      },
    },
    async (request, reply) => {
      const signal = context.whileConnected(reply);
      return granted(await tournaments.show(accessOf(request), request.query, signal));
    },
  );

  app.get(
    '/tournaments/:id/results.csv',
    {
      schema: {
        ...ofOne,
        summary: 'Download the standings or the pairings',
        querystring: ResultsQuery,
        response: answers(z.string(), 200, 'text/csv'),
      },
    },
    async ({ params, query: { table = 'standings', separator } }, reply) => {
      const view = granted(await tournaments.show({ id: params.id, token: undefined }));
      const words = view.name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
      const file = encodeURIComponent(`${[...words, table].join('-')}.csv`);
      reply.type('text/csv; charset=utf-8');
      reply.header(
        'content-disposition',
        `attachment; filename="${table}.csv"; filename*=UTF-8''${file}`,
      );
      return resultsCsv(view, table, separator);
    },
  );
}
