import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { Client } from '../../client/client.ts';
import type { MatchView } from '../../match/view.ts';
import { client, explainFailure, UNTIL_ANSWERED } from '../server/client.ts';
import type { LiveMatch } from './use-match.ts';

type Request = (client: Client) => Promise<MatchView>;

/** A request with no answer by then is sent again, since its connection may have died unnoticed. */
export const PATIENCE_MS = 10_000;

export interface Requests {
  /** Why the last request, or something typed, was refused. */
  readonly refusal: string | undefined;
  refuse(detail: string | undefined): void;
  /** Sends a request until it is answered, after any before it. Gives nothing if it was refused. */
  send(token: string, request: Request): Promise<MatchView | undefined>;
}

export function useRequests(
  id: string,
  tokens: readonly string[],
  accept: LiveMatch['accept'],
): Requests {
  const [refusal, refuse] = useState<string>();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const { mutateAsync } = useMutation({
    ...UNTIL_ANSWERED,
    async mutationFn([token, request]: [string, Request]) {
      const answer = await inTime(request(client.as(token)));
      accept(token, answer);
      for (const mate of tokens)
        if (mate !== token) accept(mate, await inTime(client.as(mate).match(id)));
      return answer;
    },
  });

  function send(token: string, request: Request): Promise<MatchView | undefined> {
    refuse(undefined);
    const sent = queue.current
      .then(() => mutateAsync([token, request]))
      .catch((error: unknown) => void refuse(explainFailure(error)));
    queue.current = sent;
    return sent;
  }

  return { refusal, refuse, send };
}

function inTime<T>(answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Error('The server did not answer.'));
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
