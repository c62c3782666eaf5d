// Zod describes an answer as it is today. The document must also allow what it may become: more
// fields, and more words where it lists some. Requests stay strict.
import { isRecord } from '../../core/settings.ts';

export function withOpenAnswers<Document>(document: Document): Document {
  return rewrite(document, false) as Document;
}

function rewrite(value: unknown, inAnswer: boolean, parent = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => rewrite(item, inAnswer));
  if (!isRecord(value)) return value;
  // A named schema stands twice: as `Match` in answers, and as `MatchInput` in requests.
  const opens = (key: string): boolean =>
    key === 'responses' || (parent === 'schemas' && !key.endsWith('Input'));
  const rewritten = Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, rewrite(inner, inAnswer || opens(key), key)]),
  );
  return inAnswer && parent !== 'properties' ? opened(rewritten) : rewritten;
}

function opened(schema: Record<string, unknown>): Record<string, unknown> {
  const { additionalProperties, oneOf, ...rest } = schema;
  const { enum: words, type, ...others } = rest;
  if (words && type === 'string') return { ...others, anyOf: [{ type, enum: words }, { type }] };
  return {
    ...rest,
    ...(additionalProperties ? { additionalProperties } : {}),
    // Once they are open, an answer may fit several of the alternatives.
    ...(oneOf ? { anyOf: oneOf } : {}),
  };
}
