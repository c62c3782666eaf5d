import { INSPECT } from '../../../kit/kit.mjs';

const MAX_DEPTH = 4;

/** A value as `console.log` shows it. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === 'string') return depth === 0 ? value : `'${value}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (INSPECT in value || value instanceof Error || value instanceof Date) return String(value);
  if (depth === MAX_DEPTH) return '…';
  const inner = (item: unknown): string => show(item, depth + 1);
  if (value instanceof Map) {
    return `{ ${[...value].map(([key, item]) => `${inner(key)} => ${inner(item)}`).join(', ')} }`;
  }
  if (Symbol.iterator in value) {
    return `[${Array.from(value as Iterable<unknown>, inner).join(', ')}]`;
  }
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  return `{ ${fields.join(', ')} }`;
}
