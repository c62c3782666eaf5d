import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { remarksInEnglish } from '../../src/submissions/findings.ts';
import { scratchFile } from '../support/command.ts';

export const example = (name) =>
  readFileSync(new URL(`../../examples/${name}`, import.meta.url), 'utf8');

/** A program that reads its input, and says `word`. */
export const python = (word = 'hello', imports = '') =>
  `import sys\n${imports}\nsys.stdin.read()\nprint("${word}")\n`;

/** A path that ends with a slash is an empty folder. */
export function folderOf(files, name = 'class') {
  const folder = scratchFile(name);
  mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(path.endsWith('/') ? join(folder, path) : dirname(join(folder, path)), {
      recursive: true,
    });
    if (!path.endsWith('/')) writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const fileOf = (name, content) => join(folderOf({ [name]: content }), name);

/** A content may be `[bytes, options]`, as fflate takes it. */
export function zipOf(files) {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    Array.isArray(content) ? content : Buffer.from(content),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

export function replaced(bytes, from, to) {
  return Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1');
}

/** A submission with its problem and notes as the terminal tells them. */
export const told = (submission) => ({ ...submission, ...remarksInEnglish(submission) });
