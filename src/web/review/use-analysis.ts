import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Answer, Question, Report } from './worker.ts';

/** A worker that has finished keeps its tables, which makes its next answer quicker. */
const idle: Worker[] = [];

function ask(
  question: Question,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Answer> {
  const worker =
    idle.pop() ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise((resolve, reject) => {
    // A busy worker reads no messages, so the only way to stop one is to end it.
    function giveUp(): void {
      worker.terminate();
      reject(new Error('The analysis stopped.'));
    }
    signal.addEventListener('abort', giveUp);
    worker.onerror = giveUp;
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ('progress' in data) return onProgress(data.progress);
      signal.removeEventListener('abort', giveUp);
      idle.push(worker);
      resolve(data.answer);
    };
    worker.postMessage(question);
  });
}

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
    queryFn: ({ signal }) => ask(question!, signal, (share) => setDone({ key, share })),
    enabled: question !== undefined,
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
    retry: false,
  });
  return {
    answer: data as T | undefined,
    progress: done?.key === key ? done.share : undefined,
    failed: isError,
    retry: refetch,
  };
}
