// `regatta check`: judges each target in turn, and reports.
import { randomInt } from 'node:crypto';
import { appendFileSync, writeFileSync } from 'node:fs';
import { printable } from '../system/printable.ts';
import { EXERCISES } from './catalog.ts';
import { type Judgement, judge } from './judge.ts';
import type { ExerciseName } from './names.ts';
import { asCsv } from './report/csv.ts';
import { asJunit } from './report/junit.ts';
import type { Report } from './report/report.ts';
import { asText } from './report/text.ts';
import { readRoutesFile } from './routes/file.ts';
import type { Startup } from './solutions/solution.ts';
import { headsOf, requirementsOf } from './verdict.ts';
import { readWeightsFile } from './weights.ts';

export interface CheckOptions extends Startup {
  readonly strict?: boolean;
  readonly extras?: boolean;
  readonly weights?: string;
  readonly routes?: string;
  readonly separator?: 'comma' | 'semicolon';
  readonly seed?: string;
  readonly json?: boolean;
  readonly junit?: string;
  readonly csv?: string;
}

const EXIT_STATUSES = { passed: 0, failed: 1, unreachable: 2 };

/** Resolves to the exit status. */
export async function check(
  name: ExerciseName,
  targets: readonly string[],
  options: CheckOptions,
): Promise<number> {
  const exercise = EXERCISES[name];
  const { strict = false, extras = false, seed = `${randomInt(1_000_000)}` } = options;
  if (options.routes !== undefined && !exercise.routes) {
    throw new Error(`${name} leaves no routes to the candidate, so it takes no --routes.`);
  }
  const routes =
    options.routes === undefined ? undefined : readRoutesFile(options.routes, exercise.routes!);
  const weights =
    options.weights === undefined
      ? undefined
      : readWeightsFile(options.weights, headsOf(exercise), { strict, extras });
  const judging = { ...options, seed, routes, weights };
  const files = [
    { path: options.csv, write: (report: Report) => asCsv(report, options.separator) },
    { path: options.junit, write: asJunit },
  ];
  for (const { path } of files) if (path !== undefined) demandWritable(path);

  const solutions: Judgement[] = [];
  for (const [index, target] of targets.entries()) {
    const place = targets.length > 1 ? ` (${index + 1} of ${targets.length})` : '';
    process.stderr.write(`Checking ${printable(target)}${place} `);
    // A dot for each check reads well both in a terminal and in a log.
    const onCheck = (): void => void process.stderr.write('.');
    solutions.push(await judge(exercise, target, { ...judging, onCheck }));
    process.stderr.write('\n');
  }

  const requirements = requirementsOf(exercise, judging);
  const report: Report = { exercise: name, seed, strict, extras, requirements, solutions };
  for (const { path, write } of files) if (path !== undefined) writeFileSync(path, write(report));
  console.log(options.json ? JSON.stringify(report, null, 2) : asText(report));
  return Math.max(...solutions.map(({ status }) => EXIT_STATUSES[status]));
}

/** Before the checks, so that a class's marks are not lost to a mistyped path. */
function demandWritable(path: string): void {
  try {
    appendFileSync(path, '');
  } catch (error) {
    throw new Error(`Cannot write ${path}: ${(error as Error).message}.`);
  }
}
