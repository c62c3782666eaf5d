// `--feedback`: a folder with a page for each student, and an index for the teacher.
import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '../../core/words.ts';
import { groupBy } from '../../submissions/group-by.ts';
import type { Author, Report } from '../report/report.ts';
import { GENERATOR } from './html.ts';
import { indexPage } from './index-page.ts';
import { studentPage } from './student-page.ts';

const INDEX = 'index.html';
/** Each may take four bytes, of the 255 that a file's name has. */
const MAX_CHARACTERS = 50;
/** Windows keeps the others for devices. */
const RESERVED = /^(|index|con|prn|aux|nul|(com|lpt)\d)$/;

export class Feedback {
  readonly #folder: string;
  readonly #files: ReadonlyMap<string, string>;

  /** Throws if the folder cannot be written, or a page would replace a file that is no feedback. */
  constructor(folder: string, authors: readonly Author[]) {
    this.#folder = folder;
    this.#files = fileNames(authors);
    try {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
      for (const name of [INDEX, ...this.#files.values()]) {
        const path = join(folder, name);
        if (existsSync(path) && !readFileSync(path).includes(GENERATOR)) {
          throw new Error(`it would replace ${name}, which is no feedback. Give another folder`);
        }
      }
    } catch (error) {
      throw new Error(`Cannot write feedback in ${folder}: ${(error as Error).message}.`);
    }
  }

  /** Returns a line to print. */
  write(report: Report): string {
    const { solutions, unchecked: _, ...terms } = report;
    const fileOf = ({ target }: Author): string => this.#files.get(target)!;
    for (const row of solutions)
      writeFileSync(join(this.#folder, fileOf(row)), studentPage(terms, row));
    const index = join(this.#folder, INDEX);
    writeFileSync(index, indexPage(report, fileOf));
    return `Wrote ${counted(solutions.length, 'page')} of feedback. Yours is ${index}.`;
  }
}

/** By target. Names that any file system would confuse are told apart by a digest, and not by order. */
export function fileNames(authors: readonly Author[]): Map<string, string> {
  const stemOf = ({ name, id }: Author): string => {
    const words = `${name} ${id && !name.includes(id) ? id : ''}`
      .normalize('NFKC')
      .match(/[\p{L}\p{M}\p{N}]+/gu);
    return [...(words?.join('-') ?? '')].slice(0, MAX_CHARACTERS).join('');
  };
  const alike = groupBy(authors, (author) => stemOf(author).toUpperCase().toLowerCase());
  const files = [...alike].flatMap(([stem, group]) =>
    group.map((author): [string, string] => {
      const digest = createHash('sha256').update(author.target).digest('hex').slice(0, 8);
      const isClear = group.length === 1 && !RESERVED.test(stem);
      return [author.target, `${stemOf(author)}${isClear ? '' : `_${digest}`}.html`];
    }),
  );
  return new Map(files);
}
