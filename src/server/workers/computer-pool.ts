import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Move } from '../../games/catalog.ts';
import type { Question } from '../../match/computer-seat.ts';
import type { Level } from '../../match/log.ts';

const MAX_THREADS = 8;
// Questions wait inside each thread, so that it is not idle while an answer travels. Many quick
// ones may, because answers that come back together share a commit.
const ROOM_PER_THREAD = 32;
const ROOM_TAKEN: Readonly<Record<Level, number>> = { easy: 1, medium: 1, hard: 8, expert: 8 };
const IDLE_MS = 5 * 60_000;

/** Threads that think, so that the event loop never does. Urgent questions go first. */
export class ComputerPool {
  readonly #pool: Piscina<Question, Move>;
  readonly #urgent: (() => void)[] = [];
  readonly #ordinary: (() => void)[] = [];
  #free: number;

  constructor(workerFile: string) {
    const maxThreads = Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1));
    this.#free = maxThreads * ROOM_PER_THREAD;
    this.#pool = new Piscina({
      filename: workerFile,
      minThreads: 0,
      maxThreads,
      concurrentTasksPerWorker: ROOM_PER_THREAD,
      idleTimeout: IDLE_MS,
      recordTiming: false,
    });
  }

  async ask(question: Question, urgent: boolean): Promise<Move> {
    const room = ROOM_TAKEN[question.level];
    await new Promise<void>((go) => {
      (urgent ? this.#urgent : this.#ordinary).push(() => {
        this.#free -= room;
        go();
      });
      this.#admit();
    });
    try {
      return await this.#pool.run(question);
    } finally {
      this.#free += room;
      this.#admit();
    }
  }

  #admit(): void {
    while (this.#free > 0) {
      const next = this.#urgent.shift() ?? this.#ordinary.shift();
      if (!next) return;
      next();
    }
  }

  /** Questions still open are dropped: the sweep asks them again after a restart. */
  close(): Promise<void> {
    this.#urgent.length = 0;
    this.#ordinary.length = 0;
    return this.#pool.destroy();
  }
}
