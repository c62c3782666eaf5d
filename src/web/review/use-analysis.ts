import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { WorkerPool } from '../ui/worker-pool.ts';
import type { Answer, Question, Report } from './worker.ts';

const analysts = new WorkerPool<Question, Report>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export interface Analysis<T> {
  readonly answer: T | undefined;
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
  const [done, setDone] = useState<{ key: string; share: number }>();
  const { data, isError, refetch } = useQuery({
    queryKey: ['analysis', question && key],
    queryFn: ({ signal }) =>
      analysts.ask(question!, signal, (report) => {
        if ('progress' in report) setDone({ key, share: report.progress });
        return 'progress' in report;
      }),
    enabled: question !== undefined,
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
    retry: false,
  });
  return {
    answer: data && 'answer' in data ? (data.answer as T) : undefined,
    progress: done?.key === key ? done.share : undefined,
    failed: isError,
    retry: refetch,
  };
}
