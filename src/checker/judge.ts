// Opens one solution, examines it and marks it.
import { Examination } from './examination.ts';
import type { Exercise } from './exercise.ts';
import { ownRoutesOf } from './routes/file.ts';
import type { GivenRoutes } from './routes/route.ts';
import { Routes, type RouteUsed } from './routes/routes.ts';
import { Search } from './search.ts';
import { needOfDatabase, needShownBy } from './solutions/needs.ts';
import {
  type Ran,
  type Solution,
  type Startup,
  type Target,
  Unprovided,
  Unreachable,
} from './solutions/solution.ts';
import { type Marking, markOf, type Verdict } from './verdict.ts';

/** Below this, what answered may have been a port for debugging, or a server without its database. */
const MARK_OF_A_WORKING_SERVER = 50;

export interface Judgement {
  readonly status: 'passed' | 'failed' | 'unreachable';
  /** A whole number from 0 to 100. Null if this machine may have kept it from being checked. */
  readonly mark: number | null;
  /** Why it is unreachable. */
  readonly problem?: string;
  /** What it printed, if it did not start. */
  readonly output?: string;
  /** Present if the checker started it as a server. */
  readonly ran?: Ran;
  /** Present if the exercise leaves them to the candidate. */
  readonly routes?: readonly RouteUsed[];
  readonly checks: readonly Verdict[];
}

export interface JudgeOptions extends Startup, Marking {
  readonly seed: string;
  /** Those in the solution's own regatta.json come first. */
  readonly routes?: GivenRoutes | undefined;
  onCheck?(): void;
}

/** Throws a `MachineError` for trouble that is not the solution's. */
export async function judge(
  exercise: Exercise,
  target: Target,
  options: JudgeOptions,
): Promise<Judgement> {
  let solution: Solution | undefined;
  let best: Judgement | undefined;
  const work = typeof target === 'string' ? undefined : target;
  try {
    const open = exercise.routes;
    const own = open && work && ownRoutesOf(work, open);
    solution = await exercise.open(target, { ...options, usualPort: exercise.port });
    await solution.restart();
    do {
      const found = await examine(exercise, solution, {
        ...options,
        routes: own ?? options.routes,
      });
      if (!best || found.mark! > best.mark!) best = found;
    } while (best.mark! < MARK_OF_A_WORKING_SERVER && (await solution.tryAnotherPort?.()));
    const isCutOff = best.mark! < MARK_OF_A_WORKING_SERVER && work && solution.ran;
    const problem = isCutOff && needOfDatabase(work, options);
    return problem
      ? { status: 'unreachable', mark: null, problem, ran: solution.ran!(), checks: [] }
      : best;
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    const { message, output } = error;
    const need = work && needShownBy(`${message}\n${output}`, work);
    const mark = need || error instanceof Unprovided ? null : 0;
    // A class's driver gives advice of its own.
    const problem = need && exercise.port ? `${message.replace(/\.$/, '')}. ${need}` : message;
    const told = { ...(output && { output }), ...(solution?.ran && { ran: solution.ran() }) };
    return best ?? { status: 'unreachable', mark, problem, ...told, checks: [] };
  } finally {
    await solution?.close();
  }
}

async function examine(
  exercise: Exercise,
  solution: Solution,
  options: JudgeOptions,
): Promise<Judgement> {
  const routes = new Routes(exercise.routes, options.routes);
  const search = new Search(exercise, solution, routes, options.secondsPerRequest);
  const checks = await new Examination(exercise, search, options).run();
  return {
    status: checks.some(({ status }) => status === 'failed') ? 'failed' : 'passed',
    mark: markOf(exercise, checks, options),
    ...(solution.ran && { ran: solution.ran() }),
    ...(exercise.routes && { routes: routes.used() }),
    checks,
  };
}
