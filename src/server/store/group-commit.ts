import { thisTurn } from '../loop-turn.ts';

interface Waiting<Item, Outcome> extends PromiseHandlers<Outcome> {
  readonly item: Item;
}

interface PromiseHandlers<Outcome> {
  resolve(outcome: Outcome | Promise<Outcome>): void;
  reject(error: unknown): void;
}

/** Gathers the writes of one event-loop turn into one transaction, so that they share one sync. */
export class GroupCommit<Item, Outcome> {
  readonly #write: (items: Item[]) => Promise<(Outcome | Promise<Outcome>)[]>;
  #waiting: Waiting<Item, Outcome>[] = [];
  #draining: Promise<void> | undefined;

  constructor(write: (items: Item[]) => Promise<(Outcome | Promise<Outcome>)[]>) {
    this.#write = write;
  }

  add(item: Item): Promise<Outcome> {
    this.#draining ??= this.#drain();
    return new Promise((resolve, reject) => this.#waiting.push({ item, resolve, reject }));
  }

  async idle(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    do {
      await thisTurn().decided;
      const group = this.#waiting;
      this.#waiting = [];
      try {
        const outcomes = await this.#write(group.map(({ item }) => item));
        for (const [index, { resolve }] of group.entries()) resolve(outcomes[index]!);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    } while (this.#waiting.length > 0);
    this.#draining = undefined;
  }
}
