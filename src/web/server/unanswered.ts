import type { Failure } from './client.ts';

/** 502 and 504 come from a proxy whose server is away. */
export function isUnanswered(failure: unknown): boolean {
  const { status, code } = Object(failure) as Failure;
  return status === undefined ? typeof code !== 'string' : [502, 504].includes(status);
}
