import type { FaultKind } from '../match/log.ts';
import type { Finding } from '../wire/findings.ts';

/** Only in a league is it a fault not to start. Elsewhere it is an error, and loses nothing. */
export type FaultReason = FaultKind | 'not-started';

/** What a bot did wrong. */
export interface FaultCause {
  readonly reason: FaultReason;
  /** English sentences for the bot's author. */
  readonly detail: string;
  /** The same as codes, for a page to word. The workshop's bots have causes of their own. */
  readonly findings?: readonly Finding[];
  /** The machine may have caused it. Play the game again alone, and believe what happens then. */
  readonly doubtful?: true;
}

/** What loses a bot a game: a cause, with what is needed to look into it. */
export interface Fault extends FaultCause {
  /** The line that the bot was to answer. */
  readonly input: string;
  /** The end of the bot's standard error. */
  readonly stderr: string;
}
