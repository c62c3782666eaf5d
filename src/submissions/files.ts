import { createHash } from 'node:crypto';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  type Stats,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';

export interface SubmittedFile {
  /** Within the submission, with `/` between folders. */
  readonly path: string;
  readonly bytes: Buffer;
  /** For a link to another of its files, such as npm makes: the way from here to there. */
  readonly link?: string;
}

/** Any of them may be a program whose run bit was lost on the way here. */
export function writeFiles(files: readonly SubmittedFile[], folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const { path, bytes, link } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (link && process.platform !== 'win32') symlinkSync(link, join(folder, path));
    else writeFileSync(join(folder, path), bytes, { mode: 0o755 });
  }
}

/**
 * Tells one content from another. A lone file may be renamed and stay the same, and so may a folder
 * around all the files. Leagues store these, so the way of working them out must not change.
 */
export function fingerprintOf(files: readonly SubmittedFile[], choice = ''): string {
  const hash = createHash('sha256').update(choice);
  const wrapping = wrappingOf(files.map(({ path }) => path));
  for (const { path, bytes } of files) {
    const name = files.length > 1 ? path.slice(wrapping.length) : extname(path);
    hash.update(`${name}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex').slice(0, 16);
}

/** The folders that hold every one of these paths, each with its slash. */
export function wrappingOf(paths: readonly string[]): string {
  let common = paths[0]?.slice(0, paths[0].lastIndexOf('/') + 1) ?? '';
  for (const path of paths) {
    while (!path.startsWith(common)) common = common.replace(/[^/]*\/$/, '');
  }
  return common;
}

// For bots/league/folder.ts and entrants.ts alone.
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
