// What passes between Regatta's own clients and its server. None of it is a public contract.
import type { Problem } from './fields.ts';

/** The server's `hello` names it, and a page that speaks another goes no further. */
export const LIVE_PROTOCOL = 3;

/** A socket may hold this many watches at once. */
export const MAX_WATCHES = 64;

export const LIVE_SUBJECTS = ['match', 'tournament', 'room', 'class'] as const;
export type LiveSubject = (typeof LIVE_SUBJECTS)[number];

/** Sent over the WebSocket at `/api/v1/live`. `key` is the client's own name for a watch. */
export type LiveRequest =
  | { type: 'watch'; key: string; subject: LiveSubject; id: string; token?: string | undefined }
  | { type: 'unwatch'; key: string }
  // As the seat that the watch's token holds. The next must wait for the answer.
  | { type: 'move'; key: string; move: unknown; revision: number }
  | { type: 'ping' };

/** A watch is sent a whole state first, and then changes, or a whole state where no change will do. */
export type LiveMessage =
  // `build` differs between any two builds of the web app. `GET /api/v1/live/build` tells it too.
  | { type: 'hello'; protocol: number; build: string }
  // With `answer`, it also says that the move was made.
  | { type: 'state'; key: string; state: unknown; answer?: true }
  | { type: 'change'; key: string; change: unknown; answer?: true }
  // To a move that was refused, or had been made already.
  | { type: 'answer'; key: string; problem?: Problem }
  // The watch has ended.
  | { type: 'problem'; key: string; problem: Problem }
  | { type: 'pong' };

/** `GET /api/v1/site`. */
export interface Site {
  /** The origin that links for other people should use, where the server knows one. */
  readonly publicUrl: string | null;
  /** True if only this machine can reach the server. */
  readonly loopbackOnly: boolean;
}
