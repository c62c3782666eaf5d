import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';

const MAX_FILES = 5000;
const MAX_MEGABYTES = 100;
const MAX_DEPTH = 30;

/** What editors, systems and earlier runs leave behind. It is no part of any entry. */
const LITTER = /^\.|^#.*#$|^~\$|~$|^(__pycache__|__MACOSX|Thumbs\.db|desktop\.ini)$/i;
/** Of files alone, as a folder may be named "M.O". */
const LITTER_ENDING = /\.(bak|orig|swp|swo|tmp|part|crdownload|pyc|o|log)$|:Zone\.Identifier$/i;

export interface ListedFile {
  /** Within the entry, with `/` between folders. */
  readonly path: string;
  readonly source: string;
  readonly stats: Stats;
}

export interface EntryFile {
  readonly path: string;
  readonly bytes: Buffer;
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export function isLitter(path: string): boolean {
  return LITTER.test(basename(path)) || (LITTER_ENDING.test(path) && !isFolder(path));
}

/** The files of an entry, in a fixed order. Throws a sentence if there is too much to copy. */
export function listFiles(entry: string): ListedFile[] {
  const files: ListedFile[] = [];
  let bytes = 0;
  function visit(source: string, parts: readonly string[]): void {
    const stats = statSync(source, { throwIfNoEntry: false });
    if (stats?.isFile()) {
      files.push({ path: parts.join('/') || basename(source), source, stats });
      bytes += stats.size;
    }
    if (files.length > MAX_FILES || bytes > MAX_MEGABYTES * 2 ** 20 || parts.length > MAX_DEPTH) {
      throw new Error(
        `It is too large: an entry may hold ${MAX_FILES} files and ${MAX_MEGABYTES} MB, ${MAX_DEPTH} folders deep.`,
      );
    }
    for (const name of stats?.isDirectory() ? readdirSync(source).sort() : []) {
      if (!isLitter(join(source, name))) visit(join(source, name), [...parts, name]);
    }
  }
  visit(entry, []);
  return files;
}

export function readFiles(entry: string): EntryFile[] {
  return listFiles(entry).map(({ path, source }) => ({ path, bytes: readFileSync(source) }));
}

/** Any of them may be a program whose run bit was lost on the way here. */
export function writeFiles(files: readonly EntryFile[], folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const { path, bytes } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes, { mode: 0o755 });
  }
}

/** Tells one content from another. A lone file may be renamed and stay the same. */
export function fingerprintOf(files: readonly EntryFile[]): string {
  const hash = createHash('sha256');
  for (const { path, bytes } of files) {
    hash.update(`${files.length > 1 ? path : extname(path)}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex').slice(0, 16);
}
