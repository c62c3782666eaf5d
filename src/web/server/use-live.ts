import { useEffect, useState, useSyncExternalStore } from 'react';
import type { ConnectionState } from '../../client/live-socket.ts';
import type { Problem } from '../../wire/fields.ts';
import type { LiveSubject } from '../../wire/live.ts';
import { live } from './live-socket.ts';

export interface Live<State> {
  readonly state?: State;
  readonly problem?: Problem;
}

/** The present state of a subject. Both fields are absent until the first answer. */
export function useLive<State, Change = never>(
  subject: LiveSubject,
  id: string,
  token?: string,
  fold?: (state: State, change: Change) => State,
): Live<State> {
  const name = `${subject} ${id} ${token}`;
  const [heard, setHeard] = useState<Live<State> & { name: string }>();
  useEffect(
    () =>
      live.watch<State, Change>({
        subject,
        id,
        token,
        fold,
        onState: (state) => setHeard({ name, state }),
        onProblem: (problem) => setHeard({ name, problem }),
      }).stop,
    [name, subject, id, token, fold],
  );
  return heard?.name === name ? heard : {};
}

export function useConnection(): ConnectionState {
  return useSyncExternalStore(live.subscribe, live.state);
}
