import type { z } from 'zod';
import type { Result } from '../../core/result.ts';
import { IdParams } from '../../wire/fields.ts';
import { Card, Cards, DeskView, Tournament } from '../../wire/tournament-answers.ts';
import {
  Addition,
  Joining,
  OfEntrant,
  OfPairing,
  PairingParams,
  PairingStart,
  Renaming,
  Ruling,
} from '../../wire/tournament-requests.ts';
import type { Access } from '../matches/matches.ts';
import { type App, accessOf, type Context } from './context.ts';
import { answers, NEEDS_TOKEN } from './openapi.ts';
import { granted } from './problems.ts';

const organising = { tags: ["The organiser's desk"], params: IdParams, security: NEEDS_TOKEN };

interface Action<Body> {
  readonly summary: string;
  readonly method?: 'GET';
  readonly body?: z.ZodType<Body>;
  /** The tournament, unless it says otherwise. */
  readonly answer?: z.ZodType;
}

export function tournamentDeskRoutes(app: App, { service: { desks } }: Context): void {
  const route = <Body>(
    name: string,
    { summary, method, body, answer = Tournament }: Action<Body>,
    act: (access: Access, body: Body) => Promise<Result<unknown>>,
  ): void => {
    app.route({
      method: method ?? 'POST',
      url: `/tournaments/:id/${name}`,
      schema: { ...organising, summary, ...(body && { body }), response: answers(answer) },
      handler: async (request) => granted(await act(accessOf(request), request.body as Body)),
    });
  };

  route(
    'desk',
    { summary: 'See who is holding things up', method: 'GET', answer: DeskView },
    (to) => desks.view(to),
  );
  route('cards', { summary: "Show the entrants' tokens", method: 'GET', answer: Cards }, (to) =>
    desks.cards(to),
  );
  route('start', { summary: 'Close joining, draw and start' }, (to) => desks.start(to));
  route('pause', { summary: 'Stop all play and all clocks' }, (to) => desks.setPaused(to, true));
  route('resume', { summary: 'Go on after a pause' }, (to) => desks.setPaused(to, false));
  route('joining', { summary: 'Open or close joining', body: Joining, answer: Cards }, (to, body) =>
    desks.setJoining(to, body.open),
  );
  route('entrants', { summary: 'Add an entrant', body: Addition, answer: Card }, (to, body) =>
    desks.add(to, body),
  );
  route('rename', { summary: 'Rename an entrant', body: Renaming }, (to, body) =>
    desks.rename(to, body.entrant, body.name),
  );
  route('withdraw', { summary: 'Withdraw an entrant', body: OfEntrant }, (to, body) =>
    desks.withdraw(to, body.entrant),
  );
  route(
    'mark-absent',
    { summary: 'Leave an entrant out until they are back', body: OfEntrant },
    (to, body) => desks.markAbsent(to, body.entrant),
  );
  route('reinstate', { summary: 'Undo a withdrawal or an absence', body: OfEntrant }, (to, body) =>
    desks.reinstate(to, body.entrant),
  );
  route('reissue', { summary: 'Replace a token', body: OfEntrant, answer: Card }, (to, body) =>
    desks.reissue(to, body.entrant),
  );
  route('award', { summary: 'Award a pairing', body: Ruling }, (to, body) =>
    desks.award(to, body.pairing, body.winner),
  );
  route('correct', { summary: 'Correct a result', body: Ruling }, (to, body) =>
    desks.correct(to, body.pairing, body.winner),
  );
  route('replay', { summary: 'Undo an award or a missed game', body: OfPairing }, (to, body) =>
    desks.replay(to, body.pairing),
  );

  app.post(
    '/tournaments/:id/pairings/:pairing/start',
    {
      schema: {
        ...organising,
        summary: 'Start a pairing, at manual pace',
        params: PairingParams,
        body: PairingStart,
        response: answers(Tournament),
      },
    },
    async (request) =>
      granted(
        await desks.startPairing(accessOf(request), request.params.pairing, request.body?.rules),
      ),
  );
}
