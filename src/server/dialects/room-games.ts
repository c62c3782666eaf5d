import { Queues } from '../ledger/queues.ts';
import type { RoomGameKey, Store } from '../store/store.ts';
import { DIALECTS } from './catalog.ts';

export interface Step<Document, Answer> {
  readonly answer: Answer;
  /** What to store. Left out, the game stays as it is. */
  readonly document?: Document | undefined;
}

/** The exercises' games: one small document for each dialect in each room. */
export class RoomGames {
  readonly #store: Store;
  readonly #updates = new Queues();

  constructor(store: Store) {
    this.#store = store;
  }

  async hasAny(room: string): Promise<boolean> {
    const games = DIALECTS.map(({ name }) => this.#store.readRoom({ room, dialect: name }));
    return (await Promise.all(games)).some(Boolean);
  }

  /**
   * Answers once any new document is on disk. `step` is given undefined for a room with no
   * document yet, and is called again if another server wrote first.
   */
  update<Document, Answer>(
    game: RoomGameKey,
    step: (
      document: Document | undefined,
    ) => Step<Document, Answer> | Promise<Step<Document, Answer>>,
  ): Promise<Answer> {
    return this.#updates.run(`${game.dialect}/${game.room}`, async () => {
      for (;;) {
        const stored = await this.#store.readRoom(game);
        const { answer, document } = await step(stored?.document as Document | undefined);
        if (document === undefined) return answer;
        const revision = (stored?.revision ?? 0) + 1;
        if (await this.#store.writeRoom(game, { revision, document })) return answer;
      }
    });
  }
}
