export interface Column {
  /** As a spreadsheet names it: A, B and so on. */
  readonly letter: string;
  readonly header: string | null;
  readonly samples: readonly string[];
  readonly chosen: boolean;
}

export interface Skipped {
  /** Counted from 1. */
  readonly row: number;
  readonly text: string;
  readonly reason: string;
}

export interface Roster {
  readonly names: readonly string[];
  /** What the names were read from, in words; null for a plain list. */
  readonly column: string | null;
  /** Every column that holds anything, for the organiser to choose from. */
  readonly columns: readonly Column[];
  /** Rows that held something but gave no name, apart from the header. */
  readonly skipped: readonly Skipped[];
  readonly warnings: readonly string[];
}
