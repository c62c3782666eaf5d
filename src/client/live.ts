// What passes between the web app and its own server. None of it is a public contract.
import type { Problem } from './fields.ts';

/** A socket may hold this many watches at once. */
export const MAX_WATCHES = 64;

export type LiveSubject = 'match' | 'tournament';

/** Sent over the WebSocket at `/api/v1/live`. `key` is the page's own name for a watch. */
export type LiveRequest =
  | { type: 'watch'; key: string; subject: LiveSubject; id: string; token?: string | undefined }
  | { type: 'unwatch'; key: string }
  | { type: 'ping' };

/** A watch is answered with the whole present state, at once and after every change. */
export type LiveMessage<State> =
  | { type: 'state'; key: string; state: State }
  | { type: 'problem'; key: string; problem: Problem }
  | { type: 'pong' };

/** `GET /api/v1/site`. */
export interface Site {
  /** The origin that links for other people should use, where the server knows one. */
  readonly publicUrl: string | null;
  /** True if only this machine can reach the server. */
  readonly loopbackOnly: boolean;
}
