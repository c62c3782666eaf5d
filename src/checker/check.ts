// `regatta check`: judges each target in turn, and reports.
import { randomInt } from 'node:crypto';
import { appendFileSync, writeFileSync } from 'node:fs';
import { printable } from '../system/printable.ts';
import { EXERCISES } from './catalog.ts';
import { headsOf, type Judgement, judge } from './judge.ts';
import type { ExerciseName } from './names.ts';
import { asCsv } from './report/csv.ts';
import { asJunit } from './report/junit.ts';
import type { Report } from './report/report.ts';
import { asText } from './report/text.ts';
import type { Startup } from './solutions/solution.ts';

export interface CheckOptions extends Startup {
  readonly strict?: boolean;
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
  const { strict = false, seed = `${randomInt(1_000_000)}` } = options;
  const files = [
    { path: options.csv, write: asCsv },
    { path: options.junit, write: asJunit },
  ];
  for (const { path } of files) if (path !== undefined) demandWritable(path);

  const exercise = EXERCISES[name];
  const solutions: Judgement[] = [];
  for (const [index, target] of targets.entries()) {
    const place = targets.length > 1 ? ` (${index + 1} of ${targets.length})` : '';
    process.stderr.write(`Checking ${printable(target)}${place} `);
    // A dot for each check reads well both in a terminal and in a log.
    const onCheck = (): void => void process.stderr.write('.');
    solutions.push(await judge(exercise, target, { ...options, seed, onCheck }));
    process.stderr.write('\n');
  }

  const requirements = headsOf(exercise).filter(({ kind }) => strict || kind === 'required');
  const report: Report = { exercise: name, seed, strict, requirements, solutions };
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
