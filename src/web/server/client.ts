import { QueryClient } from '@tanstack/react-query';
import { Client } from '../../client/client.ts';
import { RegattaError } from '../../client/connection.ts';

/** This page's own server, without a token. */
export const client = new Client(location.origin);

/** True for a failure that may pass: no answer, or a server that cannot serve just now. */
export function isPassing(error: unknown): boolean {
  return !(error instanceof RegattaError) || error.status >= 502;
}

/** A failed request in words for the person who made it. */
export function explainFailure(error: unknown): string {
  return error instanceof RegattaError
    ? error.message
    : 'The server cannot be reached. Check your connection and try again.';
}

/** Mutation options for a request that is safe to send again: it waits out a lost connection. */
export const UNTIL_ANSWERED = {
  retry: (_failures: number, error: Error): boolean => isPassing(error),
  retryDelay: (failures: number): number => Math.min(250 * 2 ** failures, 3000),
};

// A laptop with no network at all still reaches a server on itself, so `onLine` is not asked.
export const queries = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', ...UNTIL_ANSWERED },
    mutations: { networkMode: 'always' },
  },
});

/** `crypto.randomUUID` does not exist over plain HTTP. */
export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
