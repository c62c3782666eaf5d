import { counted } from '../../core/words.ts';
import { printable } from '../../system/printable.ts';
import type { CheckKind } from '../exercise.ts';
import type { Verdict } from '../verdict.ts';
import {
  detailsOf,
  failuresOf,
  passesOf,
  type Report,
  type Row,
  verdictsOf,
  whatRan,
} from './report.ts';

const HEADINGS: Readonly<Record<CheckKind, string>> = {
  required: 'Required',
  extra: 'Extra tasks',
  open: "Open points, beside Regatta's own answers",
};
const LABELS = { passed: 'ok', failed: 'FAIL', note: 'note', blocked: '-' };
const SIGNS = { passed: '.', failed: 'F', note: '.', blocked: '-' };
const SOURCES = {
  published: 'as published',
  common: 'a common shape',
  given: 'as given',
  guess: 'a guess',
};
const INDENT = ' '.repeat(8);

export function asText(report: Report): string {
  const { solutions, seed, unchecked } = report;
  const [only] = solutions;
  const body = solutions.length > 1 ? classReport(report) : only ? oneReport(report, only) : [];
  if (unchecked.length > 0)
    body.push(`Interrupted before these were checked: ${unchecked.join(', ')}.`);
  const judged = solutions.some(({ checks }) => checks.length > 0);
  const lines = judged ? [...body, `The same random games again: --seed ${seed}`] : body;
  return lines.map(printable).join('\n');
}

function oneReport(report: Report, solution: Row): string[] {
  if (solution.problem !== undefined) return [...originLines(solution), problemOf(solution)];
  const sections = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const checks = solution.checks.filter((check) => check.kind === kind);
    return checks.length > 0 ? [heading, ...checks.flatMap(verdictLines), ''] : [];
  });
  const notes = solution.checks.filter(({ status }) => status === 'note').length;
  const score = `${passesOf(report, solution)} of ${report.requirements.length} checks hold`;
  const outcome = solution.status === 'passed' ? 'passes' : 'fails';
  return [
    ...sections,
    ...routeLines(solution),
    ...originLines(solution),
    `${shownAs(solution)} ${outcome}: ${score}${notes ? `, with ${counted(notes, 'note')}` : ''}. Mark: ${solution.mark} of 100.`,
  ];
}

function verdictLines(verdict: Verdict): string[] {
  const { status, id, sentence, blockedBy } = verdict;
  const cause = blockedBy ? ` (waits for ${blockedBy})` : '';
  const details = failuresOf(verdict).flatMap((failure) => {
    const steps = ['to reproduce:', ...failure.reproduce.map((line) => `  ${line}`)];
    return [...detailsOf(failure), ...(status === 'failed' ? steps : [])];
  });
  return [
    `  ${LABELS[status].padEnd(4)}  ${id}: ${sentence}${cause}`,
    ...details.map((line) => INDENT + line),
  ];
}

function routeLines({ routes }: Row): string[] {
  if (!routes) return [];
  const advice = routes.some(({ source }) => source === 'guess')
    ? [
        '  No shape that was tried got through. If it has routes of its own, give them with --routes.',
      ]
    : [];
  const lines = routes.map(({ name, route, source }) => `  ${name}: ${route} (${SOURCES[source]})`);
  return ['Routes used', ...lines, ...advice, ''];
}

function originLines(solution: Row): string[] {
  const ran = whatRan(solution);
  return [...solution.notes, ...(ran ? [`Ran: ${ran}`] : [])];
}

/** A target such as `.` would read as punctuation. */
function shownAs({ target, name }: Row): string {
  return /^[./\\]+$/.test(target) ? name : target;
}

function problemOf(solution: Row): string {
  const { problem, mark } = solution;
  const blame = mark === null ? ' That may be no fault of the solution, so it has no mark.' : '';
  return `Cannot check ${shownAs(solution)}: ${problem}${problem?.endsWith('.') ? '' : '.'}${blame}`;
}

/** Each solution's failures, and then the table, which is what stays on the screen. */
function classReport(report: Report): string[] {
  const { requirements, solutions } = report;
  const failures = solutions.flatMap((solution) => {
    if (solution.problem !== undefined) return [problemOf(solution), ''];
    const failed = solution.checks.filter(({ status }) => status === 'failed');
    const hasOwnRoutes = solution.routes?.some(({ source }) => source !== 'published');
    const lines = [
      ...solution.notes.map((note) => `  ${note}`),
      ...failed.flatMap(verdictLines),
      ...(hasOwnRoutes ? routeLines(solution) : ['']),
    ];
    return lines.length > 1 ? [solution.target, ...lines] : [];
  });
  const column = (text: string | number): string => `${text}`.padStart(3);
  // Names come last, so that no width of theirs can disturb the columns.
  const rows = solutions.map((solution) => {
    const signs = verdictsOf(report, solution).map((each) =>
      column(each ? SIGNS[each.status] : '?'),
    );
    const score = `${passesOf(report, solution)}/${requirements.length}`;
    const details = [solution.late ? 'late' : '', whatRan(solution)].filter(Boolean).join('; ');
    return `${signs.join('')}  ${score.padStart(6)}   ${column(solution.mark ?? '?')}  ${solution.target}${details && ` (${details})`}`;
  });
  const unmarked = solutions.filter(({ mark }) => mark === null).map(({ target }) => target);
  const passed = solutions.filter(({ status }) => status === 'passed').length;
  return [
    ...failures,
    ...requirements.map(
      ({ id, sentence, weight }, index) =>
        `${column(index + 1)}  ${id}: ${sentence}${weight === 1 ? '' : ` (weight ${weight})`}`,
    ),
    '',
    `${requirements.map((_, index) => column(index + 1)).join('')}  Passed  Mark  Solution`,
    ...rows,
    '',
    '. holds   F fails   - waits for a check that fails   ? could not be checked',
    `Solutions that pass: ${passed} of ${solutions.length}.`,
    ...(unmarked.length > 0 ? [`No mark yet, for the reasons above: ${unmarked.join('; ')}.`] : []),
  ];
}
