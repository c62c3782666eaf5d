import type { Refusal } from '../../core/result.ts';

const RETRY_MS = 500;

interface Listener<State> {
  hear(state: State): void;
  onDeleted: ((why: Refusal) => void) | undefined;
}

interface Watched<State> {
  readonly listeners: Set<Listener<State>>;
  told: number;
}

/** Who is waiting to hear of which log. */
export class Watchers<State> {
  readonly #byId = new Map<string, Watched<State>>();
  readonly #reread: (id: string) => Promise<unknown>;

  /** `reread` must end in a call of `tell` or `tellDeleted`. */
  constructor(reread: (id: string) => Promise<unknown>) {
    this.#reread = reread;
  }

  /** `known` is the revision that this server has seen, which is no news. */
  add(id: string, listener: Listener<State>, known = -1): () => void {
    const watched = this.#byId.get(id) ?? { listeners: new Set(), told: known };
    this.#byId.set(id, watched);
    watched.listeners.add(listener);
    return () => {
      if (watched.listeners.delete(listener) && watched.listeners.size === 0) this.#byId.delete(id);
    };
  }

  tell(id: string, revision: number, state: State): void {
    const watched = this.#byId.get(id);
    if (!watched || revision <= watched.told) return;
    watched.told = revision;
    for (const listener of [...watched.listeners]) listener.hear(state);
  }

  /** A log that its watchers never saw was not deleted: its link is wrong. */
  tellDeleted(id: string, why: Refusal): void {
    const watched = this.#byId.get(id);
    if (!watched || watched.told < 0) return;
    for (const listener of [...watched.listeners]) listener.onDeleted?.(why);
  }

  /** Reads what another server wrote. It keeps trying, because that news comes only once. */
  catchUp(ids: readonly string[] | 'unknown'): void {
    for (const id of ids === 'unknown' ? [...this.#byId.keys()] : ids) {
      if (!this.#byId.has(id)) continue;
      this.#reread(id).catch(() => setTimeout(() => this.catchUp([id]), RETRY_MS).unref());
    }
  }
}
