import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { WorkerPool } from '../ui/worker-pool.ts';
import type { Answer, Question, Report } from './worker.ts';

const analysts = new WorkerPool<Question, Report>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** For work that outlasts the page that asks. */
export async function askAnalyst<T extends Answer>(question: Question): Promise<T> {
  const report = await analysts.ask(question, new AbortController().signal);
  return (report as { answer: T }).answer;
}

export interface Analysis<T> {
  readonly answer: T | undefined;
  /** The answer, or else the worker's latest draft of it. */
  readonly draft: T | undefined;
  /** The share of the work that is done, once the worker has said. */
  readonly progress: number | undefined;
  readonly failed: boolean;
  retry(): void;
}

/** Asks a web worker. `key` stands for the question: a new one drops the work in hand. */
export function useAnalysis<T extends Answer>(
  key: string,
  question: Question | undefined,
): Analysis<T> {
  const [done, setDone] = useState<{ key: string; progress: number; draft?: Answer }>();
  const { data, isError, refetch } = useQuery({
    queryKey: ['analysis', question && key],
    queryFn: ({ signal }) =>
      analysts.ask(question!, signal, (report) => {
        if ('progress' in report) setDone({ key, ...report });
        return 'progress' in report;
      }),
    enabled: question !== undefined,
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
    retry: false,
  });
  const answer = data && 'answer' in data ? (data.answer as T) : undefined;
  const latest = done?.key === key ? done : undefined;
  return {
    answer,
    draft: answer ?? (latest?.draft as T | undefined),
    progress: latest?.progress,
    failed: isError,
    retry: refetch,
  };
}
