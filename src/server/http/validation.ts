import type { FastifyInstance, FastifySchemaCompiler } from 'fastify';
import { z } from 'zod';
import { type Refusal, refuse } from '../../core/result.ts';
import { quote } from '../../core/words.ts';
import { Refused } from './problems.ts';

type Issue = z.core.$ZodIssue;

/** Reads a body as JSON whatever its content type, since `curl -d` sends one that does not fit. */
export function readBodiesAsJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, text, done) => {
    let body: unknown;
    try {
      body = text === '' ? undefined : JSON.parse(String(text).replace(/^\uFEFF/, ''));
    } catch {
      return done(new Refused(refuse('malformed', "The request's body is not valid JSON.")));
    }
    return done(null, body);
  });
}

const NO_BODY = z.strictObject({}).nullish();

/** Requests are strict, so a route that describes no body refuses one with any field in it. */
export function refuseNeedlessBodies(app: FastifyInstance): void {
  app.addHook('onRoute', (route) => {
    if (route.method !== 'POST' || route.schema?.body) return;
    route.preValidation = async ({ body }) => {
      const issue = NO_BODY.safeParse(body).error?.issues[0];
      if (issue) throw new Refused(explainIssue(issue, 'body', body));
    };
  });
}

export const validateWithZod: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (input: unknown) => {
    const parsed = schema.safeParse(input);
    if (parsed.success) return { value: parsed.data };
    const { issues } = parsed.error;
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
    return {
      error: new Refused(explainIssue(issue, httpPart === 'body' ? 'body' : 'query', input)),
    };
  };

function explainIssue(issue: Issue, part: string, input: unknown): Refusal {
  const path = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const field = path.length > 0 ? path.join('').replace(/^\./, '').slice(0, 80) : `The ${part}`;
  const value = issue.path.reduce<unknown>((inner, key) => Object(inner)[key], input);
  const code = isMalformed(issue, part, value) ? 'malformed' : 'invalid-value';
  if (issue.code === 'unrecognized_keys') {
    return refuse(code, `${field} has an unknown field, ${quote(issue.keys[0])}.`);
  }
  if (value === undefined || (value === null && path.length === 0)) {
    return refuse(code, `${field} is missing.`);
  }
  if (issue.message.startsWith('must')) return refuse(code, `${field} ${issue.message}.`);
  if (issue.code !== 'invalid_type') return refuse(code, `${field}: ${issue.message}.`);
  return refuse(code, `${field} must be ${describeType(issue.expected)}, not ${quote(value)}.`);
}

/** The wrong shape is 400. The right shape with a value out of bounds is 422. */
function isMalformed(issue: Issue, part: string, value: unknown): boolean {
  switch (issue.code) {
    case 'custom':
      return issue.params?.malformed === true;
    case 'invalid_value':
      return !issue.values.some((allowed) => typeof allowed === typeof value);
    case 'invalid_format':
      return part === 'query';
    case 'too_big':
    case 'too_small':
      return issue.message.startsWith('must be a list');
    default:
      return true;
  }
}

function describeType(expected: string): string {
  const names: Record<string, string> = { int: 'a whole number', string: 'text', array: 'a list' };
  return (
    names[expected] ?? (['object', 'record'].includes(expected) ? 'an object' : `a ${expected}`)
  );
}
