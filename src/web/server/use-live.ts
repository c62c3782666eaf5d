import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Problem } from '../../client/fields.ts';
import type { LiveSubject } from '../../client/live.ts';
import { type ConnectionState, live } from './live-socket.ts';

export interface Live<State> {
  readonly state?: State;
  readonly problem?: Problem;
}

/** The present state of a match or a tournament. Both fields are absent until the first answer. */
export function useLive<State>(subject: LiveSubject, id: string, token?: string): Live<State> {
  const name = `${subject} ${id} ${token}`;
  const [heard, setHeard] = useState<Live<State> & { name: string }>();
  useEffect(
    () =>
      live.watch<State>({
        subject,
        id,
        token,
        onState: (state) => setHeard({ name, state }),
        onProblem: (problem) => setHeard({ name, problem }),
      }),
    [name, subject, id, token],
  );
  return heard?.name === name ? heard : {};
}

export function useConnection(): ConnectionState {
  return useSyncExternalStore(live.subscribe, live.state);
}
