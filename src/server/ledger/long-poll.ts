import type { Result } from '../../core/result.ts';

export interface Patience {
  readonly seconds: number;
  /** Ends the wait early: the client has left, or the server is stopping. */
  readonly cutShort: Promise<void> | undefined;
}

interface Watchable<State> {
  watch(id: string, listener: () => void, onDeleted: () => void): () => void;
  peek(id: string): State | undefined;
}

/**
 * Asks to be woken by a log. Call it before reading that log, so that no change slips between.
 * From the second look on it returns the log's state, since every change has been heard.
 */
export type Follow = <State>(ledger: Watchable<State>, id: string) => State | undefined;

/** Looks again after each change to a followed log, until the answer is ready or time is up. */
export async function longPoll<Answer>(
  { seconds, cutShort }: Patience,
  look: (follow: Follow) => Promise<Result<Answer>>,
  isReady: (answer: Answer) => boolean,
): Promise<Result<Answer>> {
  if (seconds === 0) return look(() => undefined);

  const followed = new Map<string, () => void>();
  let wake = (): void => {};
  let timeIsUp = false;
  const giveUp = (): void => {
    timeIsUp = true;
    wake();
  };
  const follow = <State>(ledger: Watchable<State>, id: string): State | undefined => {
    // The last look reads, in case another server's news was lost.
    if (followed.has(id)) return timeIsUp ? undefined : ledger.peek(id);
    const hear = (): void => wake();
    followed.set(id, ledger.watch(id, hear, hear));
    return undefined;
  };
  const timer = setTimeout(giveUp, seconds * 1000);
  void cutShort?.then(giveUp);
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
    for (const stop of followed.values()) stop();
  }
}
