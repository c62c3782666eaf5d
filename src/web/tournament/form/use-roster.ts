import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { RegattaError } from '../../../client/connection.ts';
import { refuseInApp } from '../../../core/result.ts';
import { MAX_ROSTER_BYTES } from '../../../roster/limits.ts';
import type { Roster, RosterChoices } from '../../../roster/roster.ts';
import { client, queries } from '../../server/client.ts';
import { tellFailure } from '../../server/tell-failure.ts';

const TYPING_PAUSE_MS = 250;

let versions = 0;

export interface RosterReading {
  readonly roster: Roster | undefined;
  readonly failure: string | undefined;
  /** What the organiser chose. The rest is left to the server. */
  readonly choices: RosterChoices;
  /** Changes with the list. */
  readonly version: number;
  read(list: Blob | undefined): void;
  choose(choices: RosterChoices): void;
  /** The names in the list as it is now, of which the preview may be a keystroke behind. */
  names(): Promise<readonly string[]>;
}

export function listIn(text: string): Blob | undefined {
  return text.trim() ? new Blob([text]) : undefined;
}

/** Has the server read a pasted list or a file. It begins with `pasted`, read by `chosen`. */
export function useRoster(pasted: string, chosen: RosterChoices): RosterReading {
  const [{ list, version }, setList] = useState(() => ({
    list: listIn(pasted),
    version: ++versions,
  }));
  const [choices, choose] = useState(chosen);
  const query = {
    queryKey: ['roster', version, choices],
    queryFn: ({ signal }: { signal: AbortSignal }) => readSoon(list!, choices, signal),
    retry: false,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  };
  const { data, error } = useQuery({
    ...query,
    enabled: !!list,
    placeholderData: keepPreviousData,
  });
  return {
    roster: list && data,
    failure: error ? tellFailure(error) : undefined,
    choices,
    version,
    choose,
    read(next) {
      setList({ list: next, version: ++versions });
      choose({});
    },
    names: async () => (list ? (await queries.fetchQuery(query)).names : []),
  };
}

async function readSoon(list: Blob, choices: RosterChoices, signal: AbortSignal): Promise<Roster> {
  // The server hangs up on a huge upload, which a browser reports as a lost connection.
  if (list.size > MAX_ROSTER_BYTES) {
    const refusal = refuseInApp('roster-too-large', {
      cause: 'file',
      most: MAX_ROSTER_BYTES / 2 ** 20,
    });
    throw new RegattaError({ status: 413, ...refusal });
  }
  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  signal.throwIfAborted();
  return client.readRoster(list, choices);
}
