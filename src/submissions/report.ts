import { counted } from '../core/words.ts';
import { printable } from '../system/printable.ts';
import type { ClassWork } from './class.ts';
import { remarksInEnglish } from './findings.ts';
import type { Submission } from './submission.ts';

/** A longer name or path runs on, and does not widen every row. */
const WIDEST_COLUMN = 36;

export function classAsJson({ submissions, ...rest }: ClassWork): object {
  const rows = submissions.map(({ name, id, late, files, runs, ...remarks }) => {
    return {
      name,
      id,
      late,
      files: files.map(({ path }) => path),
      runs,
      ...remarksInEnglish(remarks),
    };
  });
  return { submissions: rows, ...rest };
}

export function classAsText({ platform, submissions, leftOut }: ClassWork): string {
  const heading = ['student', 'id', 'late', 'files', 'runs'];
  const rows = submissions.map(cellsOf);
  const shown = heading.flatMap((_, column) => (rows.some((row) => row[column]) ? [column] : []));
  const widths = heading.map((title, column) =>
    Math.min(WIDEST_COLUMN, Math.max(title.length, ...rows.map((row) => row[column]!.length))),
  );
  const line = (cells: readonly string[]): string =>
    shown
      .map((column) => cells[column]!.padEnd(widths[column]!))
      .join('  ')
      .trimEnd();
  const table = submissions
    .map(remarksInEnglish)
    .flatMap(({ problem, notes }, index) => [
      line(rows[index]!),
      ...[problem ?? [], notes].flat().map((sentence) => `    ${printable(sentence)}`),
    ]);
  const running = submissions.filter(({ problem }) => problem === null).length;
  const source = platform ? ` from ${platform}` : '';
  return [
    `${counted(submissions.length, 'submission')}${source}, ${running} with a program to run`,
    ...(table.length > 0 ? ['', line(heading), ...table] : []),
    ...(leftOut.length > 0 ? ['', `Left out: ${printable(leftOut.join(', '))}`] : []),
  ].join('\n');
}

function cellsOf({ name, id, late, files, runs }: Submission): string[] {
  return [name, id ?? '', late ? 'late' : '', String(files.length), runs ?? 'nothing'].map(
    printable,
  );
}
