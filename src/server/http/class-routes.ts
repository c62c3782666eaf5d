import { z } from 'zod';
import { gradebookCsv } from '../../classes/gradebook.ts';
import * as Answer from '../../wire/class-answers.ts';
import * as Asked from '../../wire/class-requests.ts';
import { IdParams } from '../../wire/fields.ts';
import { Deleted } from '../../wire/host.ts';
import { attachCsv } from './attachment.ts';
import { underClass } from './class-route.ts';
import { type App, accessOf, type Context } from './context.ts';
import { tags } from './entrance-routes.ts';
import { answers, NEEDS_TOKEN } from './openapi.ts';
import { granted } from './problems.ts';

export function classRoutes(app: App, { service, admitCreation }: Context): void {
  const { classes, desks, records, startEvent } = service.school;
  const { removal } = service;
  const ofOne = { tags, params: IdParams, security: NEEDS_TOKEN };

  const route = underClass(app);

  route('GET', '', { summary: 'See a class' }, (to) => classes.show(to));
  route('POST', '/arrive', { summary: 'Say that you are in this lesson' }, (to) =>
    classes.arrive(to),
  );
  route(
    'POST',
    '/challenge',
    { summary: 'Challenge a member or anyone, or accept', body: Asked.Challenge.nullish() },
    (to, { body }) => classes.challenge(to, body?.member),
  );
  route('DELETE', '/challenge', { summary: 'Withdraw your challenge' }, (to) =>
    classes.withdrawChallenge(to),
  );
  route('POST', '/decline', { summary: 'Decline a challenge', body: Asked.OfMember }, (to, asked) =>
    classes.decline(to, asked.body.member),
  );

  const member = '/members/:member';
  route(
    'GET',
    member,
    { summary: "See a member's results", answer: Answer.MemberRecord },
    (to, asked) => records.record(to, asked.member),
  );
  route(
    'GET',
    `${member}/games`,
    { summary: "List a member's games", querystring: Asked.GamesQuery, answer: Answer.PastGames },
    (to, asked) => records.games(to, asked.member, asked.query.before),
  );
  route(
    'GET',
    `${member}/export`,
    { summary: 'Get all that is kept of a member', answer: Answer.MemberExport },
    (to, asked) => records.export(to, asked.member),
  );

  route(
    'DELETE',
    '',
    { summary: 'Delete a class with all it holds', answer: Deleted },
    async (to) => {
      const admitted = await desks.admit(to);
      return admitted.ok ? removal.delete('class', to.id) : admitted;
    },
  );
  route(
    'POST',
    '/settings',
    { summary: 'Change settings', body: Asked.ClassSettings },
    (to, asked) => desks.changeSettings(to, asked.body),
  );
  route(
    'POST',
    '/sharing',
    { summary: 'Make or revoke the link that only shows', body: Asked.Sharing },
    (to, { body }) => desks.setSharing(to, body.open),
  );
  route(
    'POST',
    '/lesson',
    { summary: 'Begin or extend a lesson', body: Asked.Lesson.nullish() },
    (to, { body }) => desks.setLesson(to, body ?? {}),
  );
  route('DELETE', '/lesson', { summary: 'End the lesson' }, (to) => desks.endLesson(to));
  route(
    'POST',
    '/unlock',
    { summary: 'Let in whoever wrong PINs or codes keep out' },
    (to, asked) => desks.unlock(to, asked.address),
  );
  route('POST', '/seasons', { summary: 'Begin a new season' }, (to) => desks.beginSeason(to));
  route(
    'POST',
    '/events/:event',
    { summary: 'Leave an event out of the season, or count it', body: Asked.Counting },
    (to, { event, body }) => desks.setCounting(to, event, body.counts),
  );
  route(
    'POST',
    '/members',
    { summary: 'Add members', body: Asked.NewMembers, answer: Answer.AddedMembers },
    (to, { body }) => desks.add(to, body),
  );
  route(
    'POST',
    `${member}/rename`,
    { summary: 'Rename a member', body: Asked.NewName },
    (to, asked) => desks.rename(to, asked.member, asked.body.name),
  );
  for (const [path, summary, action] of [
    ['reset-pin', 'Sign a member out, and let them choose a new PIN', 'resetPin'],
    ['sign-out', 'Sign a member out on every device', 'signOut'],
    ['remove', 'Take a member off the list, and keep their results', 'remove'],
    ['restore', 'Bring a removed member back', 'restore'],
  ] as const) {
    route('POST', `${member}/${path}`, { summary }, (to, asked) => desks[action](to, asked.member));
  }
  route(
    'DELETE',
    member,
    { summary: "Erase a member's name from the class, its events and games", answer: Deleted },
    async (to, asked) => {
      const erased = await desks.erase(to, asked.member);
      return erased.ok ? removal.done({ deleted: true }) : erased;
    },
  );
  route(
    'GET',
    '/gradebook',
    { summary: 'See the gradebook', querystring: Asked.GradebookQuery, answer: Answer.Gradebook },
    (to, { query }) => records.gradebook(to, query.season),
  );

  app.get(
    '/classes/:id/gradebook.csv',
    {
      schema: {
        ...ofOne,
        summary: 'Download the gradebook',
        querystring: Asked.GradebookQuery,
        response: answers(z.string(), 200, 'text/csv'),
      },
    },
    async (request, reply) => {
      const { season, separator } = request.query;
      const gradebook = granted(await records.gradebook(accessOf(request), season));
      attachCsv(reply, gradebook.name, 'gradebook');
      return gradebookCsv(gradebook, separator === 'semicolon' ? ';' : ',');
    },
  );

  app.post(
    '/classes/:id/events',
    {
      schema: {
        ...ofOne,
        summary: "Start an event for those present, by default with last time's settings",
        body: Asked.NewEvent.nullish(),
        response: answers(Answer.CreatedEvent, 201),
      },
    },
    async (request, reply) => {
      granted(await desks.admit(accessOf(request)));
      granted(await admitCreation(request, reply));
      const created = granted(await startEvent(accessOf(request), request.body ?? {}));
      reply.code(201).header('location', `/api/v1/tournaments/${created.id}`);
      return created;
    },
  );
}
