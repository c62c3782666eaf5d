/** A value to subscribe to, whose source runs only while someone does. */
export class Observable<Value extends object> {
  readonly #listeners = new Set<() => void>();
  readonly #start: (unobserved: AbortSignal) => void;
  #observed: AbortController | undefined;
  #value: Value;

  /** `start` is called for the first subscriber, and its signal aborts when the last one leaves. */
  constructor(value: Value, start: (unobserved: AbortSignal) => void) {
    this.#value = value;
    this.#start = start;
  }

  /** Aborted whenever there is no subscriber. */
  get unobserved(): AbortSignal {
    return this.#observed?.signal ?? AbortSignal.abort();
  }

  readonly get = (): Value => this.#value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    if (!this.#observed) this.restart();
    return () => {
      if (!this.#listeners.delete(listener) || this.#listeners.size > 0) return;
      this.#observed?.abort();
      this.#observed = undefined;
    };
  };

  update(change: Partial<Value>): void {
    this.#value = { ...this.#value, ...change };
    for (const listener of [...this.#listeners]) listener();
  }

  restart(): void {
    if (this.#listeners.size === 0) return;
    this.#observed?.abort();
    this.#observed = new AbortController();
    this.#start(this.#observed.signal);
  }
}
