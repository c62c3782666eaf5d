import type { Coded } from '../messages/speaker.ts';

/** What an organiser may choose. Whatever is left out is worked out from the file. */
export interface RosterChoices {
  /** A header, a letter or a number from 1; several are joined by commas. */
  readonly column?: string | undefined;
  /** A number from 1, or a title. */
  readonly table?: string | undefined;
  /** A WHATWG label. */
  readonly encoding?: string | undefined;
}

export interface Column {
  /** As a spreadsheet names it: A, B and so on. */
  readonly letter: string;
  readonly header: string | null;
  readonly samples: readonly string[];
  readonly chosen: boolean;
}

export interface Titled {
  readonly title: string;
  /** Where it begins, if the file gives it no title. */
  readonly fromRow?: number | undefined;
}

/** A sheet of a workbook, or one of several tables that stand below each other. */
export interface TableChoice extends Titled {
  readonly samples: readonly string[];
  readonly chosen: boolean;
}

export interface EncodingChoice {
  readonly encoding: string;
  readonly language: string;
  /** Names as this encoding would read them. */
  readonly samples: readonly string[];
}

export type SkipCause = Coded<'remarks.rowSkipped'>;

export type Warning =
  | Exclude<
      Coded<'remarks.warning'>,
      { code: 'encoding-guessed' | 'column-guessed' | 'other-tables' }
    >
  | { readonly code: 'encoding-guessed'; readonly values: { encoding: string } }
  | { readonly code: 'column-guessed'; readonly values: { columns: readonly string[] } }
  | { readonly code: 'other-tables'; readonly values: Titled & { count: number } };

export interface Skipped {
  /** Counted from 1. */
  readonly row: number;
  readonly text: string;
  readonly cause: SkipCause;
  /** The cause, in English. */
  readonly reason: string;
}

export interface Roster {
  readonly names: readonly string[];
  /** What the names were read from, in words; null for a plain list. */
  readonly column: string | null;
  /** Every column that holds anything, for the organiser to choose from. */
  readonly columns: readonly Column[];
  readonly tables: readonly TableChoice[];
  /** The one that was used; null for a workbook. */
  readonly encoding: string | null;
  /** For the organiser to choose from. Empty if the file is Unicode. */
  readonly encodings: readonly EncodingChoice[];
  /** Rows that held something but gave no name, apart from the header. */
  readonly skipped: readonly Skipped[];
  /** What the organiser should check. */
  readonly remarks: readonly Warning[];
  /** The remarks, in English. */
  readonly warnings: readonly string[];
}
