// A platform's own gradebook export, which comes back with marks in it and nothing else changed.
import { accessSync, constants, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { counted } from '../../core/words.ts';
import { printable } from '../../system/printable.ts';
import { type Layout, layoutOf, type Place, type Student } from './layout.ts';
import { matchRows, type Named } from './matching.ts';
import { bytesOf, type Line, readSheet, type Sheet, spell } from './sheet.ts';

const MAX_MEGABYTES = 20;
const LISTED_ABSENT = 20;

export interface Mark extends Named {
  /** From 0 to 100. Null leaves the student's cell as it is. */
  readonly mark: number | null;
}

export interface Gradebook {
  /** The path of the copy that `write` makes. */
  readonly output: string;
  /** Lines that name those whose marks would find no row. Throws if that is all of them. */
  check(students: readonly Named[]): string[];
  /** Moodle tells who was late only here, and not in its download. */
  withLateness<T extends Named>(students: readonly T[]): T[];
  /** Returns lines to print: where the marks went, and who was not matched. */
  write(column: string, marks: readonly Mark[]): string[];
}

/** Throws a sentence if the file is no gradebook, or its copy could not be written. */
export function openGradebook(file: string): Gradebook {
  const output = `${file.slice(0, file.length - extname(file).length)}-marked${extname(file)}`;
  const { sheet, layout } = read(file);
  writing(output, () => accessSync(existsSync(output) ? output : dirname(output), constants.W_OK));

  function check(students: readonly Named[]): string[] {
    const lines = unmatchedLines(matchRows(students, layout));
    if (lines.length < students.length || lines.length === 0) return lines;
    throw new Error(
      `No row of the gradebook ${file} fits any of the class, such as ${students[0]!.name}.`,
    );
  }

  function withLateness<T extends Named>(students: readonly T[]): T[] {
    return [...matchRows(students, layout)].map(([student, rows]) =>
      // One member's extension holds for the group's work.
      typeof rows !== 'string' && rows.every(({ late }) => late)
        ? { ...student, late: true }
        : student,
    );
  }

  function write(column: string, marks: readonly Mark[]): string[] {
    const place = layout.placeFor(column);
    const matches = matchRows(marks, layout);
    const marked = new Map<Line, number>();
    const groups: string[] = [];
    for (const [{ name, mark }, rows] of matches) {
      if (typeof rows === 'string' || mark === null) continue;
      for (const { line } of rows) marked.set(line, mark);
      if (rows.length > 1) groups.push(`The mark of ${name} went to ${namesOf(rows)}.`);
    }
    writing(output, () => writeFileSync(output, bytesOf(withMarks(sheet, place, marked), sheet)));
    const absent = layout.students.filter(({ line }) => !marked.has(line));
    const replaced = place.added
      ? []
      : [...marked.keys()].filter(({ cells }) => cells[place.column]);
    const title = place.added?.get(sheet.header) ?? sheet.header.cells[place.column];
    return [
      `Wrote ${counted(marked.size, 'mark')} out of ${place.maximum} to ${output}, under "${title}".`,
      ...(replaced.length > 0
        ? [`They replace ${counted(replaced.length, 'earlier grade')}.`]
        : []),
      ...groups,
      ...unmatchedLines(matches),
      ...(absent.length > 0 ? [`In the gradebook, with no new mark: ${namesOf(absent)}.`] : []),
    ].map(printable);
  }

  return { output, check, withLateness, write };
}

function read(file: string): { sheet: Sheet; layout: Layout } {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no gradebook file ${file}.`);
  try {
    if (stats.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is over ${MAX_MEGABYTES} MB.`);
    const sheet = readSheet(readFileSync(file));
    const layout = layoutOf(sheet);
    if (layout.students.length === 0) throw new Error('It has no students.');
    return { sheet, layout };
  } catch (error) {
    throw new Error(`Cannot use ${file} as a gradebook. ${(error as Error).message}`);
  }
}

function writing(output: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new Error(`Cannot write the gradebook's copy ${output} (${(error as Error).message}).`);
  }
}

function withMarks(
  sheet: Sheet,
  { column, added, maximum }: Place,
  marks: ReadonlyMap<Line, number>,
): Line[] {
  const hasDecimalCommas = sheet.lines.some(({ cells }) =>
    cells.some((cell) => /^\d+,\d\d?(\d{3})?$/.test(cell)),
  );
  function speltMark(mark: number): string {
    const points = String(Math.round(mark * maximum) / 100);
    return hasDecimalCommas ? points.replace('.', ',') : points;
  }
  return sheet.lines.map((line) => {
    const mark = marks.get(line);
    const isInTable = line.number >= sheet.header.number && line.spelt.length > 1;
    if (mark === undefined && !added?.has(line) && !(added && isInTable)) return line;
    const cell = spell(mark === undefined ? (added?.get(line) ?? '') : speltMark(mark), sheet);
    const before = Array.from({ length: column }, (_, at) => line.spelt[at] ?? '');
    return { ...line, spelt: [...before, cell, ...line.spelt.slice(added ? column : column + 1)] };
  });
}

function unmatchedLines(matches: ReadonlyMap<Named, readonly Student[] | string>): string[] {
  return [...matches].flatMap(([{ name }, why]) =>
    typeof why === 'string' ? [printable(`Not matched in the gradebook: ${name} (${why}).`)] : [],
  );
}

function namesOf(students: readonly Student[]): string {
  const names = students
    .slice(0, LISTED_ABSENT)
    .map(({ name, ownIds, otherIds }) => name || (ownIds[0] ?? otherIds[0]));
  const more = students.length - names.length;
  return names.join('; ') + (more > 0 ? ` and ${more} more` : '');
}
