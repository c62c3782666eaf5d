// `regatta check`: reads the targets, judges them and reports.
import { randomInt } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { seekClass, seekProject, seekServer } from '../submissions/finding/seek.ts';
import { chooseSandbox } from '../submissions/sandbox/choice.ts';
import { interruption } from '../system/interruption.ts';
import { printable } from '../system/printable.ts';
import { EXERCISES } from './catalog.ts';
import type { Judgement } from './judge.ts';
import { judgeAll } from './judge-all.ts';
import type { ExerciseName } from './names.ts';
import { type OutputOptions, Outputs } from './report/outputs.ts';
import { type Report, rowOf } from './report/report.ts';
import { asText } from './report/text.ts';
import { readRoutesFile } from './routes/file.ts';
import { type Startup, sharesPorts } from './solutions/solution.ts';
import { type Candidate, readTargets } from './targets.ts';
import { headsOf, requirementsOf } from './verdict.ts';
import { readWeightsFile } from './weights.ts';

export interface CheckOptions extends Omit<Startup, 'sandbox'>, OutputOptions {
  readonly strict?: boolean;
  readonly extras?: boolean;
  readonly weights?: string;
  readonly routes?: string;
  readonly seed?: string;
  readonly json?: boolean;
  readonly jobs?: number;
  readonly starter?: readonly string[];
  /** False under `--no-sandbox`. */
  readonly sandbox?: boolean;
}

const EXIT_STATUSES = { passed: 0, failed: 1, unreachable: 2 };

/** Resolves to the exit status, unless it was interrupted. */
export async function check(
  name: ExerciseName,
  targets: readonly string[],
  options: CheckOptions,
): Promise<number | undefined> {
  const exercise = EXERCISES[name];
  const { strict = false, extras = false, seed = `${randomInt(1_000_000)}`, start } = options;
  if (options.routes !== undefined && !exercise.routes) {
    throw new Error(`${name} leaves no routes to the candidate, so it takes no --routes.`);
  }
  if (!exercise.port && (start ?? options.port) !== undefined) {
    throw new Error(`${name} is no server, so it takes no --start or --port.`);
  }
  const routes =
    options.routes === undefined ? undefined : readRoutesFile(options.routes, exercise.routes!);
  const weights =
    options.weights === undefined
      ? undefined
      : readWeightsFile(options.weights, headsOf(exercise), { strict, extras });

  const outputs = new Outputs(options);
  const seekOfServer = start === undefined ? seekServer : seekProject;
  const { candidates: found, leftOut } = await readTargets(targets, {
    seek: exercise.port ? seekOfServer : seekClass('Battleship'),
    starter: options.starter,
    ignore: outputs.paths,
    start,
  });
  const candidates = outputs.withLateness(found);
  if (leftOut.length > 0) say(`Left out, as nobody's work: ${leftOut.join(', ')}.`);
  if (candidates.length === 0) throw new Error('There is no solution to check.');
  const started = candidates.filter(({ work }) => work);
  const hidden = [...targets, ...outputs.paths].filter(existsSync);
  const many = started.length > 2 || started.some(({ work }) => work!.origins.length > 0);
  const sandbox = started.length > 0 ? await chooseSandbox(options, { many, hidden }) : null;
  outputs.prepare(candidates).forEach(say);

  const signal = interruption();
  setMaxListeners(0, signal);
  const judging = { ...options, seed, routes, weights, sandbox, signal };
  const isApart = !sharesPorts(judging) && started.length === candidates.length;
  if (!isApart && (options.jobs ?? 1) > 1)
    say("They share this machine's ports, so they are checked one at a time.");
  const jobs = isApart ? (options.jobs ?? availableParallelism()) : 1;
  const judgements = await judgeAll(exercise, candidates, {
    ...judging,
    jobs,
    ...progressOf(candidates),
  });

  const solutions = candidates.flatMap((candidate) => {
    const judgement = judgements.get(candidate);
    return judgement ? [rowOf(candidate, judgement)] : [];
  });
  const unchecked = candidates.filter((each) => !judgements.has(each)).map(({ target }) => target);
  const requirements = requirementsOf(exercise, judging);
  const report: Report = {
    exercise: name,
    seed,
    strict,
    extras,
    requirements,
    solutions,
    unchecked,
  };
  // With nothing to keep, the files of an earlier run stay as they are.
  const written = solutions.length > 0 ? outputs.write(report) : [];
  console.log(options.json ? JSON.stringify(report, null, 2) : asText(report));
  written.forEach(say);
  if (signal.aborted) return undefined;
  return Math.max(...solutions.map(({ status }) => EXIT_STATUSES[status]));
}

/** A dot for each check of a lone solution, or a line for each of several, reads well in a log too. */
function progressOf(candidates: readonly Candidate[]): {
  onCheck?(): void;
  onJudged(candidate: Candidate, judgement: Judgement): void;
} {
  if (candidates.length === 1) {
    process.stderr.write(`Checking ${printable(candidates[0]!.target)} `);
    return { onCheck: () => void process.stderr.write('.'), onJudged: () => say('') };
  }
  let done = 0;
  say(`Checking ${candidates.length} solutions. Ctrl-C keeps the results so far.`);
  return {
    onJudged: ({ target }, { mark }) =>
      say(`Checked ${target} (${++done} of ${candidates.length}): ${mark ?? 'no mark'}`),
  };
}

function say(line: string): void {
  console.error(printable(line));
}
