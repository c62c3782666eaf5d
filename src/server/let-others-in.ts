import { setImmediate } from 'node:timers/promises';

/**
 * Lets waiting requests be read, between two long steps of one job. A single `setImmediate` would
 * not: from a request's handler it runs before the event loop looks at its sockets again.
 */
export async function letOthersIn(): Promise<void> {
  await setImmediate();
  await setImmediate();
}
