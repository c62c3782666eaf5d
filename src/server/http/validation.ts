import type { FastifyInstance, FastifySchemaCompiler } from 'fastify';
import { z } from 'zod';
import { type Refusal, refuse } from '../../core/result.ts';
import { either, quote } from '../../core/words.ts';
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
      return done(
        new Refused(
          refuse('malformed', "The request's body is not valid JSON.", { cause: 'json' }),
        ),
      );
    }
    return done(null, body);
  });
}

const WORDING = { error: wordIssue };
const NO_BODY = z.strictObject({}).nullish();

/** Requests are strict, so a route that describes no body refuses one with any field in it. */
export function refuseNeedlessBodies(app: FastifyInstance): void {
  app.addHook('onRoute', (route) => {
    if (route.method !== 'POST' || route.schema?.body) return;
    route.preValidation = async ({ body }) => {
      const issue = NO_BODY.safeParse(body, WORDING).error?.issues[0];
      if (issue) throw new Refused(explainIssue(issue, 'body', body));
    };
  });
}

export const validateWithZod: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (input: unknown) => {
    // Zod is several times slower when it is given wording, so only a refusal pays for that.
    const parsed = schema.safeParse(input);
    if (parsed.success) return { value: parsed.data };
    const { issues } = schema.safeParse(input, WORDING).error!;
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
  const isMissing = value === undefined || (value === null && path.length === 0);
  const cause = issue.code === 'custom' ? issue.params?.cause : undefined;
  const detail = `${field} ${isMissing ? 'is missing' : issue.message}.`;
  return refuse(code, detail, { field, ...(cause && { cause }) });
}

/** For a schema with no message of its own. Like those, it completes a sentence that begins with the field. */
function wordIssue(issue: z.core.$ZodRawIssue): string {
  const unit = { string: ' characters long', array: ' items long' }[String(issue.origin)] ?? '';
  switch (issue.code) {
    case 'unrecognized_keys':
      return `has an unknown field, ${quote(issue.keys[0])}`;
    case 'invalid_type':
      return `must be ${describeType(issue.expected)}, not ${quote(issue.input)}`;
    case 'invalid_value':
      return `must be ${either(issue.values.map(quote))}`;
    case 'too_big':
      return `must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}${unit}`;
    case 'too_small':
      return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}${unit}`;
    default:
      return `cannot be ${quote(issue.input)}`;
  }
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
      // A list of a fixed length is a shape.
      return issue.exact === true;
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
