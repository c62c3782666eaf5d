// Opens one solution, examines it and marks it.
import { Examination } from './examination.ts';
import type { Exercise } from './exercise.ts';
import { ownRoutesOf } from './routes/file.ts';
import type { GivenRoutes } from './routes/route.ts';
import { Routes, type RouteUsed } from './routes/routes.ts';
import { Search } from './search.ts';
import { type Solution, type Startup, Unreachable } from './solutions/solution.ts';
import { type Marking, markOf, type Verdict } from './verdict.ts';

export interface Judgement {
  readonly target: string;
  readonly status: 'passed' | 'failed' | 'unreachable';
  /** A whole number from 0 to 100. */
  readonly mark: number;
  /** Why it is unreachable. */
  readonly problem?: string;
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

export async function judge(
  exercise: Exercise,
  target: string,
  options: JudgeOptions,
): Promise<Judgement> {
  let solution: Solution | undefined;
  try {
    const open = exercise.routes;
    const routes = new Routes(open, (open && ownRoutesOf(target, open)) ?? options.routes);
    solution = await exercise.open(target, options);
    const search = new Search(exercise, solution, routes, options.secondsPerRequest);
    const checks = await new Examination(exercise, search, options).run();
    return {
      target,
      status: checks.some(({ status }) => status === 'failed') ? 'failed' : 'passed',
      mark: markOf(exercise, checks, options),
      ...(open && { routes: routes.used() }),
      checks,
    };
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    return { target, status: 'unreachable', mark: 0, problem: error.message, checks: [] };
  } finally {
    await solution?.close();
  }
}
