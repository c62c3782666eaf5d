import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import {
  type LogKind,
  type NewLog,
  REWRITTEN,
  type Schedule,
  type Store,
  StoreUnavailable,
  type TokenLink,
} from '../store/store.ts';
import { Queues } from './queues.ts';
import { isId } from './secrets.ts';
import { Watchers } from './watchers.ts';

/** How one kind of log folds into a state. */
export interface LogType<Setup, Entry, State> {
  readonly kind: LogKind;
  open(setup: Setup): State;
  extend(state: State, entries: readonly Entry[]): State;
  revisionOf(state: State): number;
  /** What a state weighs besides its entries, counted in entries. */
  sizeOf?(state: State): number;
  scheduleOf(state: State): Schedule;
}

/** A log that is ready to be opened by a commit. */
export interface Opening extends NewLog {
  opened(): void;
}

/** What to write, all or nothing. With no entries, nothing is written. */
export interface Decision<Entry, State = never> {
  readonly entries: readonly Entry[];
  /** The state after those entries, where deciding has worked it out already. */
  readonly next?: State;
  readonly open?: readonly Opening[];
  readonly tokens?: readonly TokenLink[];
  /** Answered once the entries are written, in place of the state: a late move writes a timeout. */
  readonly refusal?: Refusal;
}

/** Called again with a newer state if it lost a race, so it must have no effects of its own. */
export type Decide<Entry, State> = (
  state: State,
) => Result<Decision<Entry, State>> | Promise<Result<Decision<Entry, State>>>;

/** `entries` is empty for a log that has just been opened. */
export type CommitListener<Entry, State> = (state: State, entries: readonly Entry[]) => void;

export class DamagedLog extends Error {
  override readonly name = 'DamagedLog';
}

interface Known<State> {
  readonly state: State;
  /** The schedule that was stored with it, if this server wrote it. */
  readonly schedule?: Schedule;
}

// The cache is measured in entries; a log's setup weighs about as much as twenty.
const CACHE_SIZE = 250_000;
const SETUP_SIZE = 20;
const ENTRIES_PER_TURN = 512;

/**
 * The one write path for matches and tournaments: decide, append, commit, then notify.
 *
 * The cache is only ever a guess. A write based on it is checked by the store, which gives a
 * revision to one writer only; anything else first asks for newer entries. So any number of
 * servers may share a store.
 */
export class Ledger<Setup extends { readonly id: string }, Entry, State extends object> {
  readonly #store: Store;
  readonly #type: LogType<Setup, Entry, State>;
  readonly #cache: LRUCache<string, Known<State>>;
  readonly #watchers: Watchers<State>;
  readonly #updates = new Queues();
  readonly #firstReads = new Queues();
  readonly #commitListeners: CommitListener<Entry, State>[] = [];

  constructor(store: Store, type: LogType<Setup, Entry, State>) {
    this.#store = store;
    this.#type = type;
    this.#cache = new LRUCache({
      maxSize: CACHE_SIZE,
      sizeCalculation: ({ state }) =>
        Math.min(SETUP_SIZE + type.revisionOf(state) + (type.sizeOf?.(state) ?? 0), CACHE_SIZE / 4),
    });
    this.#watchers = new Watchers((id) => this.read(id));
    store.onChange((ids) => this.#watchers.catchUp(ids));
    store.erasure.onErased((ids) => {
      for (const id of ids) this.#cache.delete(id);
      this.#watchers.catchUp(ids);
    });
  }

  /** The present state. After a restart all pages ask at once, and only the first replays the log. */
  read(id: string): Promise<Result<State>> {
    const known = this.peek(id);
    if (!known) return this.#firstReads.run(id, () => this.#read(id));
    const isPresent = this.#store.endsAt(id, this.#type.revisionOf(known));
    return isPresent ? Promise.resolve(ok(known)) : this.#read(id);
  }

  async #read(id: string): Promise<Result<State>> {
    const state = isId(id) ? await this.#fetch(id) : undefined;
    if (state) return ok(this.#adopt(id, { state }));
    this.#cache.delete(id);
    this.#watchers.tellDeleted(id, deleted(this.#type.kind));
    return notFound(this.#type.kind);
  }

  /** The latest state that this server has seen, which another may have changed since. */
  peek(id: string): State | undefined {
    return this.#cache.get(id)?.state;
  }

  /** For opening a log within another's decision. */
  opening(setup: Setup, parent?: string): Opening & { readonly state: State } {
    const { kind, open, scheduleOf } = this.#type;
    const { id } = setup;
    const state = open(setup);
    const schedule = scheduleOf(state);
    const opened = (): void => this.#committed(id, { state, schedule }, []);
    return { kind, id, parent, setup, schedule, state, opened };
  }

  async create(setup: Setup, tokens: readonly TokenLink[]): Promise<State> {
    const opening = this.opening(setup);
    await this.#store.commit({ open: [opening], tokens });
    opening.opened();
    return opening.state;
  }

  /**
   * Resolves to the state after the decision, once that is on disk.
   *
   * It first decides on the cached state. Say that is at revision 4, and another server has since
   * written a fifth entry:
   *
   * - A decision to write is tried as entry 5, and the store refuses it. So it reads, and
   *   decides again on revision 5. It does so for as long as it loses such races.
   * - A refusal, or a decision to write nothing, is not checked so. So it reads and decides
   *   again too, and that answer stands.
   */
  update(id: string, decide: Decide<Entry, State>): Promise<Result<State>> {
    return this.#updates.run(id, async () => {
      for (let cached = this.peek(id); ; cached = undefined) {
        const state = cached ? ok(cached) : await this.read(id);
        if (!state.ok) return state;
        const decision = await decide(state.value);
        if (decision.ok && decision.value.entries.length > 0) {
          const next = await this.#append(id, state.value, decision.value);
          if (next) return decision.value.refusal ?? ok(next);
        } else if (!cached) {
          return decision.ok ? state : decision;
        }
      }
    });
  }

  /**
   * Hears of later revisions by any server, each at most once. It is not told of the present state,
   * so watch first, and then read.
   */
  watch(id: string, hear: (state: State) => void, onDeleted?: (why: Refusal) => void): () => void {
    const known = this.peek(id);
    return this.#watchers.add(id, { hear, onDeleted }, known && this.#type.revisionOf(known));
  }

  /** Hears of this server's own commits. What it starts must also be found by the sweep. */
  onCommit(listener: CommitListener<Entry, State>): void {
    this.#commitListeners.push(listener);
  }

  async #append(
    id: string,
    state: State,
    decision: Decision<Entry, State>,
  ): Promise<State | undefined> {
    const { extend, revisionOf, scheduleOf } = this.#type;
    const { entries, open, tokens, next = extend(state, entries) } = decision;
    const known = this.#cache.peek(id);
    const stored = (known?.state === state && known.schedule) || scheduleOf(state);
    const schedule = scheduleOf(next);
    const same = stored.dueAt === schedule.dueAt && stored.endedAt === schedule.endedAt;
    const append = { id, after: revisionOf(state), entries, schedule: same ? undefined : schedule };
    if (!(await this.#store.commit({ append, open, tokens }))) return undefined;
    for (const opening of open ?? []) opening.opened();
    this.#committed(id, { state: next, schedule }, entries);
    return next;
  }

  async #fetch(id: string): Promise<State | undefined> {
    const { kind, open, revisionOf } = this.#type;
    const known = this.peek(id);
    try {
      if (known) {
        const entries = await this.#store.entriesAfter(id, revisionOf(known));
        if (!entries) return undefined;
        if (!entries.some(tellsOfRewriting)) return await this.#replay(known, entries as Entry[]);
      }
      const log = await this.#store.readLog({ kind, id });
      return log && (await this.#replay(open(log.setup as Setup), log.entries as Entry[]));
    } catch (cause) {
      if (cause instanceof StoreUnavailable) throw cause;
      throw new DamagedLog(`The stored ${kind} ${id} is damaged`, { cause });
    }
  }

  /** A long log is replayed in parts, so that other requests are answered meanwhile. */
  async #replay(from: State, entries: readonly Entry[]): Promise<State> {
    let state = from;
    for (let done = 0; done < entries.length; done += ENTRIES_PER_TURN) {
      if (done > 0) await nextTurn();
      state = this.#type.extend(state, entries.slice(done, done + ENTRIES_PER_TURN));
    }
    return state;
  }

  #committed(id: string, written: Known<State>, entries: readonly Entry[]): void {
    this.#adopt(id, written);
    for (const listener of this.#commitListeners) listener(written.state, entries);
  }

  /** Keeps the newer of a state and the cached one: a read may finish after a later write. */
  #adopt(id: string, found: Known<State>): State {
    const { revisionOf } = this.#type;
    const known = this.#cache.get(id);
    const newest = known && revisionOf(known.state) >= revisionOf(found.state) ? known : found;
    if (newest !== known) this.#cache.set(id, newest);
    this.#watchers.tell(id, revisionOf(newest.state), newest.state);
    return newest.state;
  }
}

export function notFound(kind: LogKind): Refusal {
  return refuse(`${kind}-not-found`, `There is no such ${kind}. Check that the link is whole.`, {
    cause: 'unknown',
  });
}

function deleted(kind: LogKind): Refusal {
  return refuse(`${kind}-not-found`, `This ${kind} has been deleted.`, { cause: 'deleted' });
}

function tellsOfRewriting(entry: unknown): boolean {
  return (entry as { type?: string }).type === REWRITTEN;
}
