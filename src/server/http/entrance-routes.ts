import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Result } from '../../core/result.ts';
import * as Answer from '../../wire/class-answers.ts';
import * as Asked from '../../wire/class-requests.ts';
import { hashToken } from '../ledger/secrets.ts';
import { type App, type Context, tokenOf } from './context.ts';
import { answers, NEEDS_TOKEN, TAKES_TOKEN } from './openapi.ts';
import { granted } from './problems.ts';

/** Room for the largest class with the longest names, every character written as an escape. */
export const bodyLimit = 1024 * 1024;

export const tags = ['Classes'];

/** The way in: making a class, codes, and signing in and out. */
export function entranceRoutes(app: App, context: Context): void {
  const { admitHost, school } = context.service;

  app.post(
    '/classes',
    {
      bodyLimit,
      schema: {
        tags,
        summary: "Make a class and begin its first lesson; some servers ask for the host's token",
        security: TAKES_TOKEN,
        body: Asked.NewClass,
        response: answers(Answer.CreatedClass, 201),
      },
    },
    async (request, reply) => {
      if (context.policy.tournaments === 'host') granted(await admitHost(tokenOf(request)));
      granted(await context.admitCreation(request, reply));
      const created = granted(await school.desks.create(request.body));
      reply.code(201).header('location', `/api/v1/classes/${created.id}`);
      return created;
    },
  );

  const post = <Body>(
    url: string,
    [summary, body, answer]: [string, z.ZodType<Body>, z.ZodType],
    act: (body: Body, address: string) => Promise<Result<unknown>>,
  ): void => {
    app.post(url, { schema: { tags, summary, body, response: answers(answer) } }, async (request) =>
      granted(await act(request.body as Body, addressOf(request))),
    );
  };
  post('/codes', ['Get a short code for an invite', Asked.NewCode, Answer.GivenCode], (body) =>
    school.codes.forInvite(body),
  );
  post(
    '/codes/look-up',
    ['See what a code leads to', Asked.TypedCode, Answer.Destination],
    ({ code }, address) => school.signIns.lookUp(code, address),
  );
  post('/sign-in', ['Sign in to a class', Asked.SignIn, Answer.SignedIn], (body, address) =>
    school.signIns.signIn(body, address),
  );

  app.post(
    '/sign-out',
    {
      schema: {
        tags,
        summary: "End a member's token",
        security: NEEDS_TOKEN,
        response: answers(Answer.SignedOut),
      },
    },
    async (request) => {
      granted(await school.signIns.signOut(tokenOf(request)));
      return { signedOut: true };
    },
  );
}

/** An IPv6 network counts as one address, since one machine may use all of it. */
export function addressOf({ ip }: FastifyRequest): string {
  return hashToken(normalizeIP(ip)).slice(0, 16);
}
