import { QueryClient } from '@tanstack/react-query';
import { Client } from '../../client/client.ts';
import { RegattaError } from '../../client/connection.ts';
import { isPassing, retryDelay } from '../../client/retries.ts';

export { randomToken } from '../../client/random-token.ts';
export { isPassing };

/** This page's own server, without a token. */
export const client = new Client(location.origin);

/** Why a request failed. It has no status if nothing answered. */
export interface Failure {
  readonly status?: number;
  readonly detail?: string;
}

export function failureOf(error: unknown): Failure {
  return error instanceof RegattaError ? { status: error.status, detail: error.message } : {};
}

export function tellFailure({ status, detail }: Failure): string {
  // These two come from a proxy whose server is away.
  if (status === undefined || status === 502 || status === 504) {
    return 'The server cannot be reached. Check your connection and try again.';
  }
  if (status === 503) return 'The server is busy, or cannot reach its database. Try again shortly.';
  return status >= 500 || !detail ? 'Something went wrong on the server. Try again.' : detail;
}

/** A failed request in words for the person who made it. */
export function explainFailure(error: unknown): string {
  return tellFailure(failureOf(error));
}

/** Mutation options for a request that is safe to send again: it waits out a lost connection. */
export const UNTIL_ANSWERED = {
  retry: (_failures: number, error: Error): boolean => isPassing(error),
  retryDelay,
};

// A laptop with no network at all still reaches a server on itself, so `onLine` is not asked.
export const queries = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', ...UNTIL_ANSWERED },
    mutations: { networkMode: 'always' },
  },
});
