import { Queues } from '../ledger/queues.ts';
import type { RoomRef, Store } from '../store/store.ts';

export interface RoomStep<Document, Answer> {
  readonly answer: Answer;
  /** What to store. Left out, the room stays as it is. */
  readonly document?: Document | undefined;
}

/** One small document for each dialect in each room. */
export class Rooms {
  readonly #store: Store;
  readonly #updates = new Queues();

  constructor(store: Store) {
    this.#store = store;
  }

  /**
   * Answers once any new document is on disk. `step` is given undefined for a room with no
   * document yet, and is called again if another server wrote first.
   */
  update<Document, Answer>(
    room: RoomRef,
    step: (
      document: Document | undefined,
    ) => RoomStep<Document, Answer> | Promise<RoomStep<Document, Answer>>,
  ): Promise<Answer> {
    return this.#updates.run(`${room.dialect}/${room.room}`, async () => {
      for (;;) {
        const stored = await this.#store.readRoom(room);
        const { answer, document } = await step(stored?.document as Document | undefined);
        if (document === undefined) return answer;
        const revision = (stored?.revision ?? 0) + 1;
        if (await this.#store.writeRoom(room, { revision, document })) return answer;
      }
    });
  }
}
