// What lies in a folder and what lies in a zip look the same from here on.
import { extname } from 'node:path';

/** File systems take 255, and a build may add to a name. */
const MAX_NAME_BYTES = 240;

interface Named {
  readonly name: string;
  /** Its absolute path, unless it is in a zip. */
  readonly location?: Buffer;
}

export interface Folder extends Named {
  readonly kind: 'folder';
  /** In a fixed order. */
  items(): readonly Item[];
}

export interface File extends Named {
  readonly kind: 'file';
  readonly size: number;
  readonly modifiedMs: number;
  /** On disk: unlike `modifiedMs`, no copying or unpacking can set it back. */
  readonly changedMs?: number;
  /** Throws a sentence if it cannot be read. */
  read(): Promise<Buffer>;
}

export interface Link extends Named {
  readonly kind: 'link';
  target(): Promise<string>;
}

export type Item = Folder | File | Link;

export function byName(a: Named, b: Named): number {
  return a.name < b.name ? -1 : Number(a.name > b.name);
}

/** A name that can be written to disk, with its ending. */
export function writable(given: string): string {
  const name = given.replace(process.platform === 'win32' ? /[\p{Cc}\\/:*?"<>|]/gu : /[\0/]/g, '_');
  if (Buffer.byteLength(name) <= MAX_NAME_BYTES) return name;
  const ending = extname(name).slice(0, 10);
  return Buffer.from(name).toString('utf8', 0, MAX_NAME_BYTES - 40) + ending;
}
