/**
 * An immutable list that grows without being copied.
 *
 * A list and those made from it share one array, and each knows how much of it is its own. Only
 * the longest may add to that array: growing any other, as after a rewind, copies it first.
 */
export class GrowingList<Item> implements Iterable<Item> {
  readonly length: number;
  readonly #shared: Item[];

  static empty<Item>(): GrowingList<Item> {
    return new GrowingList<Item>([], 0);
  }

  private constructor(shared: Item[], length: number) {
    this.#shared = shared;
    this.length = length;
  }

  concat(items: Iterable<Item>): GrowingList<Item> {
    const shared = this.#shared.length === this.length ? this.#shared : this.slice();
    for (const item of items) shared.push(item);
    return new GrowingList(shared, shared.length);
  }

  first(count: number): GrowingList<Item> {
    return new GrowingList(this.#shared, Math.min(count, this.length));
  }

  /** A negative index counts from the end. */
  at(index: number): Item | undefined {
    return index < this.length ? this.#shared[index < 0 ? this.length + index : index] : undefined;
  }

  /** Neither end may be negative. */
  slice(from = 0, to: number = this.length): Item[] {
    return this.#shared.slice(from, Math.min(to, this.length));
  }

  some(test: (item: Item) => boolean): boolean {
    const index = this.#shared.findIndex(test);
    return index >= 0 && index < this.length;
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.slice().values();
  }

  toJSON(): Item[] {
    return this.slice();
  }
}
