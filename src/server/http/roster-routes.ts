import { z } from 'zod';
import { refuse } from '../../core/result.ts';
import { MAX_ROSTER_BYTES } from '../../roster/limits.ts';
import { Roster, RosterQuery } from '../../wire/roster-schemas.ts';
import type { App, Context } from './context.ts';
import { answers } from './openapi.ts';
import { granted, Refused } from './problems.ts';

const BYTES = 'application/octet-stream';
const FORM = 'multipart/form-data; boundary=';

/** A plugin, so that reading bodies as bytes holds for this route alone. */
export async function rosterRoutes(app: App, { service }: Context): Promise<void> {
  // A file's type is told by its bytes, and Fastify refuses a label that it cannot parse.
  app.addHook('onRequest', async ({ headers }) => {
    if (!headers['content-type']?.startsWith(FORM)) headers['content-type'] = BYTES;
  });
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
        consumes: [BYTES],
        querystring: RosterQuery,
        body: z.unknown().meta({ type: 'string', format: 'binary' }),
        response: answers(Roster),
      },
    },
    async ({ body, headers, query }) => {
      const sent = body instanceof Uint8Array ? body : new Uint8Array();
      const bytes = await fileIn(sent, headers['content-type']!);
      return granted(await service.rosters.read({ bytes, choices: query }));
    },
  );
}

/** `curl -F` and HTML forms wrap the file, and the wrapping must not be read as names. */
async function fileIn(sent: Uint8Array, type: string): Promise<Uint8Array> {
  if (type === BYTES) return sent;
  const wrapped = new Response(sent as BodyInit, { headers: { 'content-type': type } });
  const form = await wrapped.formData().catch(() => new FormData());
  const file = [...form.values()].find((part) => part instanceof Blob);
  if (!file) throw new Refused(refuse('malformed', "The form holds no file. Send a file's bytes."));
  return new Uint8Array(await file.arrayBuffer());
}
