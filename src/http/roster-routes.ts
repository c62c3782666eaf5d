import { z } from 'zod';
import { Roster } from '../api/tournament-answers.ts';
import { RosterQuery } from '../api/tournament-requests.ts';
import { MAX_ROSTER_BYTES } from '../tournament/limits.ts';
import { readRoster } from '../tournament/roster/read.ts';
import type { App } from './context.ts';
import { answers } from './openapi.ts';
import { granted } from './problems.ts';

/** A plugin, so that reading bodies as bytes holds for this route alone. */
export async function rosterRoutes(app: App): Promise<void> {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) =>
    done(null, bytes),
  );

  app.post(
    '/rosters',
    {
      bodyLimit: MAX_ROSTER_BYTES,
      schema: {
        tags: ['Tournaments'],
        summary: 'Read the names in a text, CSV, TSV or xlsx file; nothing is stored',
        consumes: ['application/octet-stream'],
        querystring: RosterQuery,
        body: z.unknown().meta({ type: 'string', format: 'binary' }),
        response: answers(Roster),
      },
    },
    async ({ body, query }) =>
      granted(readRoster(body instanceof Uint8Array ? body : new Uint8Array(), query.column)),
  );
}
