import { writeCsv } from '../../core/csv.ts';
import { printable } from '../../system/printable.ts';
import { SEPARATORS } from '../../tournament/results-csv.ts';
import { passesOf, type Report, whatRan } from './report.ts';

/** A row for each solution. A check is 1 if it holds, 0 if not, and empty if it was not judged. */
export function asCsv(report: Report, separator: keyof typeof SEPARATORS = 'comma'): string {
  const { requirements, solutions } = report;
  const extras = solutions
    .find(({ checks }) => checks.length > 0)
    ?.checks.filter(({ kind }) => kind === 'extra');
  const ids = [...new Set([...requirements, ...(extras ?? [])].map(({ id }) => id))];
  const rows = solutions.map((solution) => [
    printable(solution.target),
    solution.status,
    passesOf(report, solution),
    requirements.length,
    solution.mark ?? '',
    ...ids.map((id) => {
      const status = solution.checks.find((check) => check.id === id)?.status ?? 'blocked';
      return status === 'blocked' ? '' : Number(status === 'passed');
    }),
    printable(solution.problem ?? ''),
    printable(solution.id ?? ''),
    solution.late ? 'yes' : 'no',
    printable(whatRan(solution)),
    printable(solution.notes.join(' ')),
  ]);
  return writeCsv(
    [
      [
        'Solution',
        'Result',
        'Passed',
        'Out of',
        'Mark',
        ...ids,
        'Problem',
        'ID',
        'Late',
        'Ran',
        'Notes',
      ],
      ...rows,
    ],
    SEPARATORS[separator],
  );
}
