// Judges a class, several at once, so that no mark depends on who ran beside it.
import { MachineError } from '../submissions/sandbox/verdict.ts';
import type { Exercise } from './exercise.ts';
import { type Judgement, type JudgeOptions, judge } from './judge.ts';
import type { Candidate } from './targets.ts';

interface Progress {
  readonly jobs: number;
  onJudged(candidate: Candidate, judgement: Judgement): void;
}

/** Once `signal` aborts, it resolves to those that were finished. */
export async function judgeAll(
  exercise: Exercise,
  candidates: readonly Candidate[],
  options: JudgeOptions & Progress,
): Promise<Map<Candidate, Judgement>> {
  const judgements = new Map<Candidate, Judgement>();
  const again: Candidate[] = [];

  async function attempt(candidate: Candidate, isLastTry: boolean): Promise<void> {
    if (options.signal?.aborted) return;
    let isDoubtful = false;
    const onDoubt = (): void => {
      isDoubtful = true;
    };
    const judgement = await judge(exercise, candidate.work ?? candidate.target, {
      ...options,
      onDoubt,
    }).catch((error: unknown): Judgement => {
      if (!(error instanceof MachineError || options.signal?.aborted)) throw error;
      onDoubt();
      return { status: 'unreachable', mark: null, problem: (error as Error).message, checks: [] };
    });
    if (options.signal?.aborted) return;
    if (isDoubtful && judgement.status !== 'passed' && !isLastTry)
      return void again.push(candidate);
    judgements.set(candidate, judgement);
    options.onJudged(candidate, judgement);
  }

  const queue = candidates.values();
  const lane = async (): Promise<void> => {
    for (const candidate of queue) await attempt(candidate, false);
  };
  await Promise.all(Array.from({ length: options.jobs }, lane));
  for (const candidate of again) await attempt(candidate, true);
  return judgements;
}
