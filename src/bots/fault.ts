import type { FaultKind } from '../match/log.ts';
import { printable } from '../system/printable.ts';

/** Only in a league is it a fault not to start. Elsewhere it is an error, and loses nothing. */
export type FaultReason = FaultKind | 'not-started';

/** What a bot did wrong. */
export interface FaultCause {
  readonly reason: FaultReason;
  /** Sentences for the bot's author. */
  readonly detail: string;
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

const MAX_EXCERPT_LENGTH = 120;

export function excerpt(output: string): string {
  const text = printable(output.slice(0, MAX_EXCERPT_LENGTH)).trim();
  if (text === '') return 'an empty line';
  return `\`${text}${output.length > MAX_EXCERPT_LENGTH ? '…' : ''}\``;
}

export function illegalMove(move: unknown, refusal: string): FaultCause {
  const detail = `Its move ${excerpt(JSON.stringify(move))} was refused. ${printable(refusal)}`;
  return { reason: 'illegal-move', detail };
}

/** The lines that go under a heading. The input stands alone, so that it can be copied whole. */
export function explain({ detail, stderr, input }: Fault): string {
  const errors = stderr.split('\n').map((line) => `    ${printable(line)}`);
  return [
    `  ${detail}`,
    ...(stderr === '' ? [] : ['  Its standard error ended with:', ...errors]),
    '  To reproduce it, give the bot this line:',
    input,
  ].join('\n');
}
