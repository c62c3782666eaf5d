import { Piscina } from 'piscina';
import type { Reading, Upload } from './roster-worker.ts';

const IDLE_MS = 30_000;

/** Reads rosters on a thread of their own: a large spreadsheet takes seconds, and games go on. */
export class RosterPool {
  readonly #pool: Piscina<Upload, Reading>;

  constructor(filename: string) {
    this.#pool = new Piscina({ filename, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS });
  }

  read(upload: Upload): Promise<Reading> {
    return this.#pool.run(upload);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
