import { setTimeout as sleep } from 'node:timers/promises';
import type { Backend } from './backend.ts';

const PATIENCE_MS = 3000;
const RETRY_EVERY_MS = 25;

/**
 * Waits for a lock by trying again, so that the main thread is free meanwhile. Waiters try one at a
 * time: however many they are, they keep only one connection from everybody else.
 */
export class LockWaits {
  readonly #backend: Backend;
  #lastTry: Promise<unknown> = Promise.resolve();

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  async outwait<T>(attempt: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + PATIENCE_MS;
    for (let trying = attempt(); ; ) {
      try {
        return await trying;
      } catch (error) {
        if (!this.#backend.isLocked(error) || performance.now() > deadline) throw error;
        await sleep(RETRY_EVERY_MS);
        trying = this.#lastTry.then(() =>
          performance.now() > deadline ? Promise.reject(error) : attempt(),
        );
        this.#lastTry = trying.catch(() => {});
      }
    }
  }
}
