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
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', end);
  });
}

/** Gives a request a signal that aborts when patience runs out, or when `cancel` does. */
export async function inTime<T>(
  request: (signal: AbortSignal) => Promise<T>,
  cancel?: AbortSignal,
): Promise<T> {
  const attempt = new AbortController();
  const abandon = (): void => attempt.abort();
  const timer = setTimeout(abandon, PATIENCE_MS);
  cancel?.addEventListener('abort', abandon);
  try {
    return await request(attempt.signal);
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener('abort', abandon);
  }
}
