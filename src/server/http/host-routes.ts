import { z } from 'zod';
import { TeacherLink } from '../../wire/class-answers.ts';
import { IdParams } from '../../wire/fields.ts';
import {
  Blanked,
  Blanking,
  Deleted,
  HostQuery,
  StoredItems,
  StoredRooms,
} from '../../wire/host.ts';
import { type App, type Context, tokenOf } from './context.ts';
import { answers, NEEDS_TOKEN } from './openapi.ts';
import { granted } from './problems.ts';

const ofHost = { tags: ['Host'], security: NEEDS_TOKEN };
const listing = { ...ofHost, querystring: HostQuery, response: answers(StoredItems) };
const deleting = { ...ofHost, params: IdParams, response: answers(Deleted) };
const KINDS = { matches: 'match', tournaments: 'tournament', classes: 'class' } as const;

/** A plugin, so that the check of the token holds for all these routes and no others. */
export async function hostRoutes(app: App, { service }: Context): Promise<void> {
  app.addHook('onRequest', async (request) => granted(await service.admitHost(tokenOf(request))));

  for (const [plural, kind] of Object.entries(KINDS)) {
    app.get(
      `/host/${plural}`,
      { schema: { ...listing, summary: `List or search the ${plural}, the newest first` } },
      ({ query }) => service.listing.logs(kind, query),
    );
    app.delete(
      `/host/${plural}/:id`,
      { schema: { ...deleting, summary: `Delete any ${kind}` } },
      async ({ params }) => granted(await service.removal.delete(kind, params.id)),
    );
  }

  app.post(
    '/host/classes/:id/teacher',
    {
      schema: {
        ...ofHost,
        summary: "Replace a class's teacher's token",
        params: IdParams,
        response: answers(TeacherLink),
      },
    },
    async ({ params }) => granted(await service.school.desks.replaceTeacher(params.id)),
  );

  app.get(
    '/host/rooms',
    { schema: { ...listing, summary: 'List or search the rooms', response: answers(StoredRooms) } },
    ({ query }) => service.listing.rooms(query),
  );
  app.delete(
    '/host/rooms/:name',
    { schema: { ...deleting, summary: 'Delete a room', params: z.object({ name: z.string() }) } },
    async ({ params }) => granted(await service.removal.deleteRoom(params.name)),
  );

  app.post(
    '/host/blank',
    {
      schema: {
        ...ofHost,
        summary: 'Replace a name with "Removed"',
        body: Blanking,
        response: answers(Blanked),
      },
    },
    async ({ body }) => granted(await service.removal.blank(body)),
  );
}
