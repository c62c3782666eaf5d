import { useCallback, useEffect, useState } from 'react';
import type { Problem } from '../../client/fields.ts';
import type { MatchView } from '../../match/view.ts';
import { client, isPassing } from '../server/client.ts';
import { live } from '../server/live-socket.ts';
import { useConnection } from '../server/use-live.ts';

const POLL_MS = 3000;

/** A match at one revision, as each of the page's tokens sees it. */
export interface Sight {
  readonly views: readonly MatchView[];
  /** When it arrived, by `performance.now()`. Clocks count down from then. */
  readonly at: number;
}

export interface LiveMatch {
  readonly sight: Sight | undefined;
  readonly problem: Pick<Problem, 'status' | 'detail'> | undefined;
  /** Takes in the server's answer to a request, which may come before the socket's news. */
  accept(token: string | undefined, view: MatchView): void;
}

/** With no tokens, it watches as a spectator. Neither argument may change. */
export function useMatch(id: string, held: readonly string[]): LiveMatch {
  const [tokens] = useState(held.length > 0 ? held : [undefined]);
  const [latest] = useState(() => new Map<string | undefined, MatchView>());
  const [sight, setSight] = useState<Sight>();
  const [problem, setProblem] = useState<LiveMatch['problem']>();

  const accept = useCallback(
    (token: string | undefined, view: MatchView) => {
      if (view.revision < (latest.get(token)?.revision ?? 0)) return;
      latest.set(token, view);
      const views = tokens.flatMap((each) => latest.get(each) ?? []);
      // Two seats on one screen are shown only when both have heard of the same move.
      if (
        views.length === tokens.length &&
        views.every(({ revision }) => revision === view.revision)
      ) {
        setSight({ views, at: performance.now() });
        setProblem(undefined);
      }
    },
    [tokens, latest],
  );

  useEffect(() => {
    const stops = tokens.map((token) =>
      live.watch<{ view: MatchView }>({
        subject: 'match',
        id,
        token,
        onState: ({ view }) => accept(token, view),
        onProblem: setProblem,
      }),
    );
    return () => {
      for (const { stop } of stops) stop();
    };
  }, [id, tokens, accept]);

  // Some school networks let no WebSocket through, and the game must go on there too.
  const lost = useConnection() === 'lost';
  useEffect(() => {
    if (!lost) return undefined;
    function poll(): void {
      for (const token of tokens) {
        client
          .as(token)
          .match(id, { signal: AbortSignal.timeout(3 * POLL_MS) })
          .then(
            (view) => accept(token, view),
            (error) =>
              isPassing(error) || setProblem({ status: error.status, detail: error.message }),
          );
      }
    }
    poll();
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [lost, id, tokens, accept]);

  return { sight, problem, accept };
}
