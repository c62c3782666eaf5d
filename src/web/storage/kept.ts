import type { Progress } from '../../classes/kept.ts';
import { Stored } from './stored.ts';

interface Options<T> {
  /** For changes that two devices made without knowing of each other. It must lose neither's. */
  merge(mine: T, theirs: T): T;
  /** What the teacher's gradebook shows of it. */
  progress?(value: T): Progress;
}

interface Follower {
  declared(kept: Kept<unknown>): void;
  changed(kept: Kept<unknown>): void;
  catchUp(): Promise<unknown>;
}

/** following.ts enters itself here. Only a member's page loads it. */
export const keeping: { readonly all: Kept<unknown>[]; follower?: Follower } = { all: [] };

/** A stored value that follows a member of a class to any device. For anyone else it stays where it is. */
export class Kept<T> extends Stored<T> {
  readonly name: string;
  readonly options: Options<T>;
  readonly #listeners = new Set<() => void>();

  constructor(name: string, fallback: T, options: Options<T>) {
    super(name, fallback);
    this.name = name;
    this.options = options;
    keeping.all.push(this);
    keeping.follower?.declared(this);
  }

  override set(value: T | undefined): void {
    const before = this.text();
    super.set(value);
    if (this.text() !== before) keeping.follower?.changed(this);
  }

  /** Takes what another device has made of it. */
  receive(value: T): void {
    super.set(value);
    for (const listener of this.#listeners) listener();
  }

  /** It also hears of what other devices change. */
  override onChangeElsewhere(listener: () => void): () => void {
    const stop = super.onChangeElsewhere(listener);
    this.#listeners.add(listener);
    return () => {
      stop();
      this.#listeners.delete(listener);
    };
  }
}
