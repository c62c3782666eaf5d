import type { Result } from '../../core/result.ts';

export interface Patience {
  readonly seconds: number;
  /** Ends the wait early: the client has left, or the server is stopping. */
  readonly signal: AbortSignal;
}

interface Watchable {
  watch(id: string, listener: () => void): () => void;
}

/** Asks to be woken by a log. Call it before reading that log, so that no change slips between. */
export type Follow = (ledger: Watchable, id: string) => void;

/** Looks again after each change to a followed log, until the answer is ready or time is up. */
export async function longPoll<Answer>(
  { seconds, signal }: Patience,
  look: (follow: Follow) => Promise<Result<Answer>>,
  isReady: (answer: Answer) => boolean,
): Promise<Result<Answer>> {
  if (seconds === 0 || signal.aborted) return look(() => {});

  const followed = new Map<string, () => void>();
  let wake = (): void => {};
  let timeIsUp = false;
  const giveUp = (): void => {
    timeIsUp = true;
    wake();
  };
  const follow: Follow = (ledger, id) => {
    if (followed.has(id)) return;
    const stop = ledger.watch(id, () => wake());
    followed.set(id, stop);
  };
  const timer = setTimeout(giveUp, seconds * 1000);
  signal.addEventListener('abort', giveUp);
  try {
    for (;;) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const answer = await look(follow);
      if (!answer.ok || timeIsUp || isReady(answer.value)) return answer;
      await woken;
    }
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', giveUp);
    for (const stop of followed.values()) stop();
  }
}
