import { z } from 'zod';
import type { Stamp } from '../../classes/kept.ts';
import { Deleted } from '../../wire/host.ts';
import * as Answer from '../../wire/work-answers.ts';
import * as Asked from '../../wire/work-requests.ts';
import { attach } from './attachment.ts';
import { underClass } from './class-route.ts';
import { type App, accessOf, type Context } from './context.ts';
import { tags } from './entrance-routes.ts';
import { answers, NEEDS_TOKEN } from './openapi.ts';
import { granted } from './problems.ts';

/** A class's tasks, what is handed in for them, and what members keep. */
export function workRoutes(app: App, { service }: Context): void {
  const { tasks, handIns, lockers } = service.school;
  const route = underClass(app);

  route(
    'POST',
    '/tasks',
    { summary: 'Set a task', body: Asked.NewTask, answer: Answer.Task },
    (to, { body }) => tasks.set(to, body),
  );
  route(
    'GET',
    '/tasks/:task',
    { summary: 'See who has handed in', answer: Answer.TaskDesk },
    (to, { task }) => tasks.desk(to, task),
  );
  route(
    'POST',
    '/tasks/:task',
    {
      summary: "Change a task's name or deadline",
      body: Asked.TaskChanges,
      answer: Answer.TaskDesk,
    },
    (to, { task, body }) => tasks.change(to, task, body),
  );
  route(
    'DELETE',
    '/tasks/:task',
    { summary: 'Delete a task with its hand-ins and marks', answer: Deleted },
    async (to, { task }) => {
      const done = await tasks.delete(to, task);
      return done.ok ? service.removal.done({ deleted: true }) : done;
    },
  );
  route(
    'POST',
    '/tasks/:task/hand-ins',
    { summary: 'Hand in a bot', body: Asked.NewHandIn, answer: Answer.HandIn },
    (to, { task, body }) => handIns.add(to, task, body),
  );
  app.get(
    '/classes/:id/tasks/:task/hand-ins.zip',
    {
      schema: {
        tags,
        security: NEEDS_TOKEN,
        summary: "Download each member's latest version, for `regatta league`",
        params: z.object({ id: z.string(), task: z.string() }),
        response: answers(z.unknown(), 200, 'application/zip'),
      },
    },
    async (request, reply) => {
      const { name, bytes } = granted(await tasks.zip(accessOf(request), request.params.task));
      attach(reply.type('application/zip'), name, 'hand-ins.zip');
      return bytes;
    },
  );

  const own = '/members/:member';
  route(
    'GET',
    `${own}/hand-ins`,
    { summary: "List a member's hand-ins and marks", answer: Answer.HandIns },
    (to, { member }) => handIns.list(to, member),
  );
  route(
    'GET',
    `${own}/hand-ins/:task/:version`,
    { summary: 'Read a hand-in', answer: Answer.ReadHandIn },
    (to, { member, task, version }) => handIns.read(to, { member, task, version }),
  );
  route(
    'POST',
    `${own}/hand-ins/:task/:version/mark`,
    { summary: "Record a version's mark", body: Asked.BotMark, answer: Answer.HandIn },
    (to, { member, task, version, body }) => handIns.mark(to, { member, task, version }, body),
  );
  route(
    'GET',
    `${own}/kept/:name`,
    { summary: 'Read what a member keeps', querystring: Asked.KeptQuery, answer: Answer.Copies },
    (to, { member, name, query }) => lockers.read(to, { member, name }, stampsIn(query.known)),
  );
  route(
    'POST',
    `${own}/kept`,
    {
      summary: "Keep a copy that is sealed with the member's key",
      security: [],
      body: Asked.Parcel,
      answer: Answer.Delivered,
    },
    ({ id }, { member, body }) => lockers.receive(id, member, body.sealed),
  );
}

function stampsIn(list = ''): Stamp[] {
  const found = [...list.matchAll(/(?<=^|,)(\w+)\.(\d+)/g)];
  return found.map(([, device, count]) => ({ device: device!, count: Number(count) }));
}
