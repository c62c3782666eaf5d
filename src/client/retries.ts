import { RegattaError } from './connection.ts';

/** A request with no answer by then is sent again, since its connection may have died unnoticed. */
export const PATIENCE_MS = 10_000;

/** True for a failure that may pass: no answer, or a server that cannot serve just now. */
export function isPassing(error: unknown): boolean {
  return !(error instanceof RegattaError) || error.status >= 502;
}

/** The jitter keeps a whole class from returning in one instant. */
export function retryDelay(failures: number): number {
  return Math.min(250 * 2 ** failures, 3000) * (0.5 + Math.random() / 2);
}

/** Resolves after `ms`, or as soon as the signal aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', end);
  });
}

export interface Persistence {
  /** Ends the trying, with the last failure. */
  readonly cancel?: AbortSignal | undefined;
  readonly longestPauseMs?: number;
  mayPass?(error: unknown): boolean;
  /** Hears of each failure that may pass, and how many came before it. It may throw, to give up. */
  onFailure?(error: unknown, failures: number): void;
}

/** Repeats a request until the server answers or refuses it, so it must be safe to repeat. */
export async function untilAnswered<T>(
  request: () => Promise<T>,
  { cancel, longestPauseMs = Infinity, mayPass = isPassing, onFailure }: Persistence,
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (error) {
      if (cancel?.aborted || !mayPass(error)) throw error;
      onFailure?.(error, failures);
      await pause(Math.min(retryDelay(failures), longestPauseMs), cancel);
      if (cancel?.aborted) throw error;
    }
  }
}

/** Gives up on a request, and aborts its signal, when patience runs out or `cancel` aborts. */
export async function inTime<T>(
  request: (signal: AbortSignal) => Promise<T>,
  cancel?: AbortSignal,
  patienceMs = PATIENCE_MS,
): Promise<T> {
  cancel?.throwIfAborted();
  const attempt = new AbortController();
  const abandoned = new Promise<never>((_, reject) => {
    attempt.signal.addEventListener('abort', () => reject(attempt.signal.reason));
  });
  const abandon = (): void => attempt.abort(new Error('no answer'));
  const timer = setTimeout(abandon, patienceMs);
  cancel?.addEventListener('abort', abandon);
  try {
    return await Promise.race([request(attempt.signal), abandoned]);
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener('abort', abandon);
  }
}
