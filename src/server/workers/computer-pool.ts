import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { ok, type Result } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import {
  chooseVariant,
  games,
  isPlacing,
  type Move,
  type PresetName,
  presets,
  type Variant,
} from '../../games/catalog.ts';
import type { Question } from '../../match/computer-seat.ts';
import type { Match } from '../../match/match.ts';
import type * as jobs from './computer-worker.ts';

type Jobs = typeof jobs;

const MAX_THREADS = 8;
// Jobs wait inside each thread, so that it is not idle while an answer travels, and so that
// answers come back together and share a commit.
const JOBS_PER_THREAD = 32;
const IDLE_MS = 5 * 60_000;

/**
 * Threads that think and search for fleets, so that the event loop never does.
 *
 * A job cannot be interrupted, and a search for a crowded fleet takes a thousand times as long as
 * a shot. So no queue could put a person first: each kind of work has threads of its own instead,
 * which start when they are first needed.
 */
export class ComputerPool {
  /** The computer's answers to a person's moves. */
  readonly #replies: Piscina;
  /** Fleets that a person is waiting for. */
  readonly #fleets: Piscina;
  /** All of a match between two computers. */
  readonly #background: Piscina;

  constructor(workerFile: string) {
    const threads = (): Piscina =>
      new Piscina({
        filename: workerFile,
        name: 'think',
        minThreads: 0,
        maxThreads: Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1)),
        concurrentTasksPerWorker: JOBS_PER_THREAD,
        idleTimeout: IDLE_MS,
        recordTiming: false,
      });
    this.#replies = threads();
    this.#fleets = threads();
    this.#background = threads();
  }

  think(question: Question, forPerson: boolean): Promise<Move> {
    const urgent = isPlacing(question.turn) ? this.#fleets : this.#replies;
    return run(forPerson ? urgent : this.#background, 'think', question);
  }

  /** Decides a move that was left to chance. */
  draw({ setup, line, ply }: Match, seat: Seat): Promise<Move> {
    return run(this.#fleets, 'draw', { setup, moves: line.slice(0, ply), seat });
  }

  /** As `chooseVariant`. Only house rules can take long to judge: their fleet may hardly fit. */
  async chooseVariant(preset: string, rules: object = {}): Promise<Result<Variant>> {
    if (Object.keys(rules).length > 0) return run(this.#fleets, 'judgeRules', { preset, rules });
    // A server holds very many matches, so those of a preset share its rules.
    return Object.hasOwn(presets, preset)
      ? ok(presets[preset as PresetName])
      : chooseVariant(preset);
  }

  /** As `overridden`. A variant has every setting, so any preset of its game will do beneath it. */
  async overridden(variant: Variant, overrides: object = {}): Promise<Result<Variant>> {
    if (Object.keys(overrides).length === 0) return ok(variant);
    const [preset] = Object.keys(games[variant.game].presets);
    return this.chooseVariant(preset!, { ...variant.rules, ...overrides });
  }

  /** Jobs still open are dropped: the sweep asks the computer again after a restart. */
  async close(): Promise<void> {
    await Promise.all(
      [this.#replies, this.#fleets, this.#background].map((pool) => pool.destroy()),
    );
  }
}

function run<Name extends keyof Jobs>(
  threads: Piscina,
  name: Name,
  job: Parameters<Jobs[Name]>[0],
): Promise<ReturnType<Jobs[Name]>> {
  return threads.run(job, { name });
}
