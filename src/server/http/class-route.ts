import { z } from 'zod';
import type { Result } from '../../core/result.ts';
import * as Answer from '../../wire/class-answers.ts';
import { PathParts } from '../../wire/work-requests.ts';
import type { Access } from '../ledger/subject.ts';
import { type App, accessOf } from './context.ts';
import { addressOf, bodyLimit, tags } from './entrance-routes.ts';
import { answers, NEEDS_TOKEN } from './openapi.ts';
import { granted } from './problems.ts';

interface Shapes<Body, Query> {
  readonly summary: string;
  readonly body?: z.ZodType<Body>;
  readonly querystring?: z.ZodType<Query>;
  /** The class, unless it says otherwise. */
  readonly answer?: z.ZodType;
  /** Empty for a route that takes no token. */
  readonly security?: [];
}

type Part = keyof typeof PathParts;

type Asking<Body, Query> = { [Name in Part]: z.infer<(typeof PathParts)[Name]> } & {
  readonly address: string;
  readonly body: Body;
  readonly query: Query;
};

type AddRoute = <Body, Query>(
  method: 'GET' | 'POST' | 'DELETE',
  path: string,
  shapes: Shapes<Body, Query>,
  act: (access: Access, asking: Asking<Body, Query>) => Promise<Result<unknown>>,
) => void;

/** Adds routes under `/classes/:id` that answer in JSON. */
export function underClass(app: App): AddRoute {
  return (method, path, { answer = Answer.Class, ...shapes }, act) => {
    const url = `/classes/:id${path}`;
    const parts = url.match(/(?<=:)\w+/g) as Part[];
    const params = z.object(Object.fromEntries(parts.map((part) => [part, PathParts[part]])));
    app.route<{ Params: { id: string } }>({
      method,
      url,
      ...(shapes.body && { bodyLimit }),
      schema: { tags, security: NEEDS_TOKEN, ...shapes, params, response: answers(answer) },
      handler: async (request) => {
        const { body, query } = request;
        const asking = { ...request.params, body, query, address: addressOf(request) };
        return granted(await act(accessOf(request), asking as Parameters<typeof act>[1]));
      },
    });
  };
}
