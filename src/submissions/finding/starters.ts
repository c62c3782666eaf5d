import { createHash } from 'node:crypto';
import type { SubmittedFile } from '../files.ts';
import { groupBy } from '../group-by.ts';
import { plainSource } from '../source-text.ts';
import { shallowest } from './roles.ts';

/** The `digestOf` every version of examples/ and of the exercises' starters. Tests keep it complete. */
const OUR_STARTERS = new Set<string>([
  '374183cfa2b3cf4a', // Bot.java
  '6f1d9bffd355e595', // bot.cpp
  '65419d1efdf719e1', // bot.mjs
  '12c82bbfb63433f8', // bot.py
  'ee7cd1667bfa523a', // play.sh
  '04c57f7c7525ce98', // main.py
  '65a21266efc5edbb', // main.mjs
  '7ed187e1c193ca76', // server.py on 3001
  'd5af04851ff95bc6', // server.mjs on 3001
  '2d5d4badb9a5160e', // server.py on 4567
  '22942f1615fc9f02', // server.mjs on 4567
  'e0245b530523bcbf', // server.py on 5000
  'c81af8bae68695c4', // server.mjs on 5000
]);

/** The same for a file that an editor has only saved again, with other line ends or indents. */
export function digestOf({ bytes }: SubmittedFile): string {
  const text = plainSource(bytes)
    .toString('latin1')
    .replace(/[ \t\r\n]+/g, ' ');
  return createHash('sha256').update(text.trim(), 'latin1').digest('hex').slice(0, 16);
}

/** Of files with one content, the one nearest the top. */
export function distinct(files: readonly SubmittedFile[]): SubmittedFile[] {
  return [...groupBy(files, digestOf).values()].map((same) => shallowest(same).at(-1)!);
}

/** What was handed out: Regatta's own starters, and the teacher's files. */
export class Starters {
  readonly #teachers: Set<string>;

  constructor(teachers: readonly SubmittedFile[] = []) {
    this.#teachers = new Set(teachers.map(digestOf));
  }

  /** These starters, and those files too. */
  and(files: readonly SubmittedFile[]): Starters {
    const all = new Starters(files);
    for (const digest of this.#teachers) all.#teachers.add(digest);
    return all;
  }

  has(file: SubmittedFile): boolean {
    const digest = digestOf(file);
    return OUR_STARTERS.has(digest) || this.#teachers.has(digest);
  }

  isTeachers(file: SubmittedFile): boolean {
    return this.#teachers.size > 0 && this.#teachers.has(digestOf(file));
  }
}
