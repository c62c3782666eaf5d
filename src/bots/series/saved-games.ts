import { appendFileSync, closeSync, openSync } from 'node:fs';

/** Writes games in the order of their numbers, whatever order they end in. */
export class SavedGames {
  readonly #path: string;
  readonly #early = new Map<number, string>();
  #next = 1;
  #file: number | undefined;

  constructor(path: string) {
    this.#path = path;
    // A bad path is refused at once, but an old file is kept until there is a game to replace it.
    this.#explaining(() => appendFileSync(path, ''));
  }

  add(game: number, record: string): void {
    this.#early.set(game, record);
    while (this.#early.has(this.#next)) this.#write(this.#next++);
  }

  /** An interrupted series leaves gaps, and the games after them are kept too. */
  close(): void {
    for (const game of [...this.#early.keys()].sort((a, b) => a - b)) this.#write(game);
    if (this.#file !== undefined) closeSync(this.#file);
  }

  #write(game: number): void {
    this.#explaining(() => {
      this.#file ??= openSync(this.#path, 'w');
      appendFileSync(this.#file, `${this.#early.get(game)}\n`);
    });
    this.#early.delete(game);
  }

  #explaining(act: () => void): void {
    try {
      act();
    } catch (error) {
      throw new Error(`Cannot save the games to ${this.#path} (${(error as Error).message}).`);
    }
  }
}
