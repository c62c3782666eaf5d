import { z } from 'zod';
import { resultsCsv } from '../../tournament/results-csv.ts';
import { IdParams } from '../../wire/fields.ts';
import { Deleted } from '../../wire/host.ts';
import { CreatedTournament, Entered, Tournament } from '../../wire/tournament-answers.ts';
import {
  JoinTournament,
  NewTournament,
  ResultsQuery,
  RunAgain,
  TournamentQuery,
} from '../../wire/tournament-requests.ts';
import { attachCsv } from './attachment.ts';
import { type App, accessOf, type Context, tokenOf } from './context.ts';
import { answers, NEEDS_TOKEN, TAKES_TOKEN } from './openapi.ts';
import { granted } from './problems.ts';

/** Room for the largest field with the longest names, every character written as an escape. */
const bodyLimit = 5 * 1024 * 1024;

const tags = ['Tournaments'];
const ofOne = { tags, params: IdParams };

export function tournamentRoutes(app: App, context: Context): void {
  const { tournaments, desks, removal, admitHost } = context.service;

  app.post(
    '/tournaments',
    {
      bodyLimit,
      schema: {
        tags,
        summary: "Make a tournament; some servers ask for the host's token",
        security: TAKES_TOKEN,
        body: NewTournament,
        response: answers(CreatedTournament, 201),
      },
    },
    async (request, reply) => {
      if (context.policy.tournaments === 'host') granted(await admitHost(tokenOf(request)));
      granted(await context.admitCreation(request, reply));
      const created = granted(await tournaments.create(request.body));
      reply.code(201).header('location', `/api/v1/tournaments/${created.id}`);
      return created;
    },
  );

  app.delete(
    '/tournaments/:id',
    {
      schema: {
        ...ofOne,
        summary: 'Delete a tournament with its matches, as its organiser',
        security: NEEDS_TOKEN,
        response: answers(Deleted),
      },
    },
    async (request) => granted(await removal.deleteAsOrganiser(accessOf(request))),
  );

  app.post(
    '/tournaments/:id/again',
    {
      bodyLimit,
      schema: {
        ...ofOne,
        summary: 'Run a finished tournament again, as its organiser',
        security: NEEDS_TOKEN,
        body: RunAgain.nullish(),
        response: answers(CreatedTournament, 201),
      },
    },
    async (request, reply) => {
      granted(await desks.admit(accessOf(request)));
      granted(await context.admitCreation(request, reply));
      const created = granted(await tournaments.runAgain(accessOf(request), request.body ?? {}));
      reply.code(201).header('location', `/api/v1/tournaments/${created.id}`);
      return created;
    },
  );

  app.post(
    '/tournaments/:id/join',
    {
      schema: {
        ...ofOne,
        summary: 'Enter by invite',
        body: JoinTournament,
        response: answers(Entered),
      },
    },
    async ({ params, body }) => granted(await tournaments.join(params.id, body)),
  );

  const ofEntrant = { ...ofOne, security: NEEDS_TOKEN, response: answers(Tournament) };
  app.post(
    '/tournaments/:id/step-out',
    { schema: { ...ofEntrant, summary: 'Be left out of new pairings, as an entrant' } },
    async (request) => granted(await tournaments.stepOut(accessOf(request))),
  );
  app.post(
    '/tournaments/:id/come-back',
    { schema: { ...ofEntrant, summary: 'End your own absence, as an entrant' } },
    async (request) => granted(await tournaments.comeBack(accessOf(request))),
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
      const parting = context.parting(reply);
      return granted(await tournaments.show(accessOf(request), request.query, parting));
    },
  );

  app.get(
    '/tournaments/:id/results.csv',
    {
      schema: {
        ...ofOne,
        summary: 'Download the standings or the pairings',
        security: TAKES_TOKEN,
        querystring: ResultsQuery,
        response: answers(z.string(), 200, 'text/csv'),
      },
    },
    async ({ params, query: { table = 'standings', separator } }, reply) => {
      const view = granted(
        await tournaments.show({ id: params.id, token: undefined }, { pairings: 'all' }),
      );
      attachCsv(reply, view.name, table);
      return resultsCsv(view, table, separator);
    },
  );
}
