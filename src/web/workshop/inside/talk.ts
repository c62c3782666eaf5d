// What passes between the page and the worker in which a bot runs.
import { MISTAKES } from '../../../kit/source.ts';

/** For one move. */
export const MAX_PRINTED = 1_000_000;
/** Of what is printed for one move, the end that is kept. */
export const KEPT_PRINTED = 2000;
/** So many pieces of a move's printing may be sent ahead of it, in case the move never comes. */
export const EARLY_PRINTS = 20;
export const PYTHON_MEMORY_MB = 512;

export type PythonFiles = Readonly<Record<'loader' | 'glue' | 'wasm' | 'library' | 'lock', Blob>>;

export interface Boot {
  readonly python?: PythonFiles | undefined;
  /** Python's memory just after an earlier start, from which it starts ten times as fast. */
  readonly snapshot?: Blob | undefined;
}

export interface Start {
  readonly source: string;
  /** Whether the kit calls its functions. Otherwise it reads and prints lines itself. */
  readonly usesKit: boolean;
}

export interface Question {
  /** Starts the bot afresh first. */
  readonly start?: Start | undefined;
  readonly line: string;
  /** Sends what is printed at once. That is slow, but shows it even if a silent loop follows. */
  readonly isEager: boolean;
}

export const ENDINGS = [
  ...MISTAKES,
  'error',
  'exited',
  'unflushed',
  'out-of-turn',
  'no-module',
  'flood',
  'memory',
  'broken',
] as const;

/** Why a program is over, as far as its worker can tell. */
export interface Ending {
  readonly kind: (typeof ENDINGS)[number];
  /** What the sentence is about: the type of an error, or what was returned or printed. */
  readonly value?: string | undefined;
  /** In the bot's own file, counted from 1. */
  readonly line?: number | undefined;
  /** The language's own words. */
  readonly trace?: string | undefined;
}

export interface Report {
  /** The answer to `Boot`. Only with `canWait` can Python read standard input. */
  readonly booted?: { readonly canWait: boolean; readonly snapshot?: Blob | undefined } | false;
  readonly printed?: string;
  readonly answer?: string;
  readonly ending?: Ending;
}

/** A program's way out. */
export interface Outlet {
  /** Standard output. */
  write(text: string): void;
  print(text: string): void;
  /** The program wants its next line, and has none. */
  starve(): void;
  end(ending: Ending): void;
}

/** Starts a program, and returns the function that gives it a line. */
export type Runner = (start: Start, outlet: Outlet) => (line: string) => void;
