import type { Item } from './item.ts';

/** A file or folder of a student's, with the name that the student gave it. */
export interface Upload {
  readonly item: Item;
  /** Empty for a folder that only stands for the student. */
  readonly name: string;
  /** Greater for a later upload, where the platform tells. */
  readonly serial?: number;
}

/** What one student handed in, before any of it is read. */
export interface HandIn {
  readonly name: string;
  readonly id: string | null;
  readonly late: boolean;
  readonly origins: readonly string[];
  readonly uploads: readonly Upload[];
  readonly notes: readonly string[];
  readonly problem?: string;
}
