/** JSON Schema as plain data, so that the library describes its shapes without a dependency. */
export type JsonSchema = Readonly<Record<string, unknown>>;

export const INTEGER: JsonSchema = { type: 'integer' };
export const TEXT: JsonSchema = { type: 'string' };

export function listOf(items: JsonSchema, length?: number): JsonSchema {
  return { type: 'array', items, ...(length && { minItems: length, maxItems: length }) };
}

export function objectOf(
  required: Readonly<Record<string, JsonSchema>>,
  optional: Readonly<Record<string, JsonSchema>> = {},
): JsonSchema {
  const properties = { ...required, ...optional };
  return { type: 'object', properties, required: Object.keys(required) };
}

export function anyOf(...choices: JsonSchema[]): JsonSchema {
  return { anyOf: choices };
}

export function enumOf(...words: string[]): JsonSchema {
  return { type: 'string', enum: words };
}

export function nullable(schema: JsonSchema): JsonSchema {
  return anyOf(schema, { type: 'null' });
}

/** A reference to one of the OpenAPI document's components. */
export function named(name: string): JsonSchema {
  return { $ref: `#/components/schemas/${name}` };
}
