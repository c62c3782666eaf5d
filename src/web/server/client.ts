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
  readonly code?: string;
  readonly values?: object | undefined;
}

export function failureOf(error: unknown): Failure {
  return error instanceof RegattaError ? error : {};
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
