import type { Finding } from '../../wire/findings.ts';
import type { Item } from './item.ts';

/** A file or folder of a student's, with the name that the student gave it. */
export interface Upload {
  readonly item: Item;
  /** Empty for a folder that only stands for the student. */
  readonly name: string;
  /** Greater for a later upload, where the platform tells. */
  readonly serial?: number;
}

/** What a download says of one student's work. */
export interface Cover {
  readonly name: string;
  /** The platform's number or login for the student. */
  readonly id: string | null;
  readonly late: boolean;
  /** The names in the download that it was made of, earlier attempts first. */
  readonly origins: readonly string[];
}

/** What one student handed in, before any of it is read. */
export interface HandIn extends Cover {
  readonly uploads: readonly Upload[];
  readonly notes: readonly Finding[];
  readonly problem?: Finding;
  /** An earlier attempt or online text is passed over, and the program may be there. */
  readonly hasMore?: boolean;
}
