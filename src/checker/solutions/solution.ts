import type { Sandbox } from '../../submissions/sandbox/program.ts';
import type { Submission } from '../../submissions/submission.ts';
import { printable } from '../../system/printable.ts';

/** A base URL, or work for the checker to start. */
export type Target = string | Submission;

/** How a server was started, as its author would do it. */
export interface Ran {
  readonly command: string;
  /** Among its files. */
  readonly folder: string;
  /** Absent if it never listened. */
  readonly port?: number;
}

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
  /** Starts it afresh, if it is the checker's to start. Says whether it did. */
  restart(): Promise<boolean>;
  close(): Promise<void>;
  /** What it has printed since the last request began. */
  output?(): string;
  ran?(): Ran;
  /** Starts it afresh, to be asked on another of its ports. Says whether it has one. */
  tryAnotherPort?(): Promise<boolean>;
}

export interface Startup {
  /** The command that starts a server, in place of the convention. */
  readonly start?: string | undefined;
  readonly setup?: string | undefined;
  readonly port?: number | undefined;
  /** The exercise's own. */
  readonly usualPort?: number | undefined;
  readonly sandbox?: Sandbox | null;
  readonly allowNetwork?: boolean | undefined;
  readonly secondsToStart?: number | undefined;
  readonly secondsPerRequest: number;
  readonly signal?: AbortSignal | undefined;
  /** The machine may have caused what has just gone wrong. */
  readonly onDoubt?: (() => void) | undefined;
}

export function sharesPorts({ sandbox, allowNetwork }: Startup): boolean {
  return !sandbox || Boolean(allowNetwork);
}

/** Calls `expire` once the solution has had this long. Returns a way to stop the clock. */
export type LimitTime = (seconds: number, expire: () => void) => () => void;

/** There is nothing to check: the target cannot be reached or started. */
export class Unreachable extends Error {
  /** What it printed. */
  readonly output: string | undefined;

  constructor(cause: string, output?: string) {
    super(cause);
    this.output = output;
  }
}

/** The cause may as well lie in this machine or the command line, so there is no mark. */
export class Unprovided extends Unreachable {}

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

export function forShell(text: string): string {
  return /^[\w:/.,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
