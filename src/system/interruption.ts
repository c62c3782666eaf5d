import { constants } from 'node:os';

/** Aborts when the user asks this process to stop, and sets the status that it is to exit with. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  // The handlers stay on: under npm, one Ctrl-C arrives twice.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      controller.abort();
    });
  }
  return controller.signal;
}
