import { createHash } from 'node:crypto';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';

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
