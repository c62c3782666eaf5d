import type { Refusal, Result } from '../../core/result.ts';

/** Who is asking, about which match, tournament or room. */
export interface Access {
  readonly id: string;
  readonly token: string | undefined;
}

/** A page that watches something. It is given JSON, so one text can serve all who see the same. */
export interface Watcher {
  state(json: string): void;
  change(json: string): void;
  /** Ends the watch, and tells the page why. */
  end(why: Refusal): void;
}

export interface Watch {
  stop(): void;
  /** Makes a move as the watcher. What it changes has been sent by the time it resolves. */
  move?(move: unknown, revision: number): Promise<Result<unknown>>;
}

/** Something that the live socket can follow. It sends a whole state before it resolves. */
export type Subject = (access: Access, watcher: Watcher) => Promise<Result<Watch>>;
