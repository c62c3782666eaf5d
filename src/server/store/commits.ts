import { now } from '../time.ts';
import type { Backend } from './backend.ts';
import type { Delays } from './delays.ts';
import { GroupCommit } from './group-commit.ts';
import type { LockWaits } from './lock-waits.ts';
import { type Change, unavailable } from './records.ts';

/** How long a failed commit counts against the server's health, unless another succeeds. */
const FAILURE_COUNTS_FOR_MS = 2000;

type Outcome = boolean | Promise<boolean>;

/** Commits changes in groups, and takes a group apart when a lock holds up some of it. */
export class Commits {
  readonly #backend: Backend;
  readonly #waits: LockWaits;
  readonly #delays: Delays;
  readonly #groups = new GroupCommit((changes: Change[]) => this.#writeGroup(changes));
  readonly #apart = new Set<Promise<unknown>>();
  #failure: { readonly at: number; readonly error: unknown } | undefined;

  constructor(backend: Backend, waits: LockWaits, delays: Delays) {
    this.#backend = backend;
    this.#waits = waits;
    this.#delays = delays;
  }

  add(change: Change): Promise<boolean> {
    return this.#groups.add(change);
  }

  /** An empty commit meets the same locks and rights as any other, but not a full disk. */
  async check(): Promise<void> {
    const failure = this.#failure;
    if (failure && now() - failure.at < FAILURE_COUNTS_FOR_MS) unavailable(failure.error);
    await this.#waits.outwait(() => this.#backend.write([])).catch(unavailable);
  }

  async idle(): Promise<void> {
    await this.#groups.idle();
    await Promise.all(this.#apart);
  }

  async #writeGroup(changes: readonly Change[]): Promise<Outcome[]> {
    const from = now();
    try {
      const outcomes = await this.#delays.during(this.#writeTogether(changes));
      this.#failure = undefined;
      return outcomes ?? this.#setAside(changes, from);
    } catch (error) {
      this.#failure = { at: now(), error };
      return unavailable(error);
    }
  }

  /** Undefined if a lock is in the way that may concern only some of the changes. */
  async #writeTogether(changes: readonly Change[]): Promise<boolean[] | undefined> {
    const write = (): Promise<boolean[]> => this.#backend.write(changes);
    if (this.#backend.locks === 'database') return this.#waits.outwait(write);
    return write().catch((error: unknown) => {
      if (!this.#backend.isLocked(error)) throw error;
      return undefined;
    });
  }

  /** Lets the next groups go ahead, while this one is written in parts. */
  #setAside(changes: readonly Change[], from: number): Promise<boolean>[] {
    const outcomes = this.#writeInHalves(changes).map((outcome, index) => {
      const { append, open } = changes[index]!;
      return this.#delays.during(outcome, append?.id ?? open?.[0]?.id, from).catch(unavailable);
    });
    const done: Promise<unknown> = Promise.allSettled(outcomes).then(() =>
      this.#apart.delete(done),
    );
    this.#apart.add(done);
    return outcomes;
  }

  /** Halves a group again and again, until only the changes that meet the lock wait for it. */
  #writeInHalves(changes: readonly Change[]): Promise<boolean>[] {
    if (changes.length === 1) {
      return [this.#waits.outwait(() => this.#backend.write(changes)).then(([won]) => won!)];
    }
    const middle = Math.ceil(changes.length / 2);
    return [changes.slice(0, middle), changes.slice(middle)].flatMap((half) => {
      const outcomes = this.#writeTogether(half).then((won) => won ?? this.#writeInHalves(half));
      return half.map(async (_, index) => (await outcomes)[index]!);
    });
  }
}
