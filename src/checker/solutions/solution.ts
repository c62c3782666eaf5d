import { printable } from '../../system/printable.ts';

/** A candidate's program, as the checker talks to it. */
export interface Solution<Request = unknown, Answer = unknown> {
  /**
   * Waits for that share of the time limit. Throws `NoAnswer`, or `Mismatch` for an answer that no
   * exercise could want.
   */
  ask(request: Request, share: number): Promise<Answer>;
  showRequest(request: Request): string;
  showAnswer(answer: Answer): string;
  /** Lines that make the same requests by hand. */
  reproduce(requests: readonly Request[]): string[];
  /** Starts it again after a hang or a crash, if the checker started it. Says whether it did. */
  restart(): Promise<boolean>;
  close(): Promise<void>;
}

export interface Startup {
  /** With it, a target is a folder in which to run this command. */
  readonly start?: string | undefined;
  readonly port?: number | undefined;
  readonly secondsToStart?: number | undefined;
  readonly secondsPerRequest: number;
}

/** There is nothing to check: the target cannot be reached or started. */
export class Unreachable extends Error {}

/** `gone` is a solution that was not there to be asked, and `silent` one that ran out of time. */
export type Trouble = 'gone' | 'silent' | 'broken';

/** A request got nothing that could be judged. The message is the cause. */
export class NoAnswer extends Error {
  readonly trouble: Trouble;

  constructor(trouble: Trouble, cause: string) {
    super(cause);
    this.trouble = trouble;
  }
}

export const MAX_ANSWER_BYTES = 1024 * 1024;
const MAX_SHOWN = 300;

/** A solution's own words, as one short line that is safe to print. */
export function excerpt(text: string): string {
  const lines = text
    .trim()
    .slice(0, 10 * MAX_SHOWN)
    .split(/\s*\n\s*/);
  const characters = [...printable(lines.join(' ⏎ '))];
  return characters.slice(0, MAX_SHOWN).join('') + (characters.length > MAX_SHOWN ? '…' : '');
}
