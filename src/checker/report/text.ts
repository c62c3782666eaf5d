import { counted } from '../../core/words.ts';
import { printable } from '../../system/printable.ts';
import type { CheckKind } from '../exercise.ts';
import type { Judgement, Verdict } from '../judge.ts';
import { detailsOf, marksOf, passesOf, type Report } from './report.ts';

const HEADINGS: Readonly<Record<CheckKind, string>> = {
  required: 'Required',
  extra: 'Extra tasks',
  open: "Open points, beside Regatta's own answers",
};
const LABELS = { passed: 'ok', failed: 'FAIL', note: 'note', blocked: '-' };
const MARKS = { passed: '.', failed: 'F', note: '.', blocked: '-' };
const INDENT = ' '.repeat(8);

export function asText(report: Report): string {
  const { solutions, seed } = report;
  const [only] = solutions;
  const body = solutions.length > 1 ? classReport(report) : oneReport(report, only!);
  const judged = solutions.some(({ checks }) => checks.length > 0);
  const lines = judged ? [...body, `The same random games again: --seed ${seed}`] : body;
  return lines.map(printable).join('\n');
}

function oneReport(report: Report, solution: Judgement): string[] {
  if (solution.problem !== undefined) return [problemOf(solution)];
  const sections = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const checks = solution.checks.filter((check) => check.kind === kind);
    return checks.length > 0 ? [heading, ...checks.flatMap(verdictLines), ''] : [];
  });
  const notes = solution.checks.filter(({ status }) => status === 'note').length;
  const score = `${passesOf(report, solution)} of ${report.requirements.length} checks hold`;
  const outcome = solution.status === 'passed' ? 'passes' : 'fails';
  return [
    ...sections,
    `${solution.target} ${outcome}: ${score}${notes ? `, with ${counted(notes, 'note')}` : ''}.`,
  ];
}

function verdictLines(verdict: Verdict): string[] {
  const { status, id, sentence, blockedBy, failure } = verdict;
  const cause = blockedBy ? ` (waits for ${blockedBy})` : '';
  const steps =
    status === 'failed' ? ['to reproduce:', ...failure!.reproduce.map((line) => `  ${line}`)] : [];
  return [
    `  ${LABELS[status].padEnd(4)}  ${id}: ${sentence}${cause}`,
    ...[...detailsOf(verdict), ...steps].map((line) => INDENT + line),
  ];
}

function problemOf({ target, problem }: Judgement): string {
  return `Cannot check ${target}: ${problem}${problem?.endsWith('.') ? '' : '.'}`;
}

/** Each solution's failures, and then the table, which is what stays on the screen. */
function classReport(report: Report): string[] {
  const { requirements, solutions } = report;
  const failures = solutions.flatMap((solution) => {
    if (solution.problem !== undefined) return [problemOf(solution), ''];
    const failed = solution.checks.filter(({ status }) => status === 'failed');
    return failed.length > 0 ? [solution.target, ...failed.flatMap(verdictLines), ''] : [];
  });
  const column = (text: string | number): string => `${text}`.padStart(3);
  // Names come last, so that no width of theirs can disturb the columns.
  const rows = solutions.map((solution) => {
    const marks = marksOf(report, solution).map((mark) => column(mark ? MARKS[mark.status] : '?'));
    const score = `${passesOf(report, solution)}/${requirements.length}`;
    return `${marks.join('')}  ${score.padStart(6)}  ${solution.target}`;
  });
  const passed = solutions.filter(({ status }) => status === 'passed').length;
  return [
    ...failures,
    ...requirements.map(({ id, sentence }, index) => `${column(index + 1)}  ${id}: ${sentence}`),
    '',
    `${requirements.map((_, index) => column(index + 1)).join('')}  Passed  Solution`,
    ...rows,
    '',
    '. holds   F fails   - waits for a check that fails   ? could not be checked',
    `Solutions that pass: ${passed} of ${solutions.length}.`,
  ];
}
