import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { useNavigate } from 'react-router';
import { call } from '../../client/connection.ts';
import { DEFAULT_NAMES } from '../../match/default-names.ts';
import type { Level } from '../../match/log.ts';
import type { CreatedMatch } from '../../wire/match-answers.ts';
import type { NewMatch } from '../../wire/match-requests.ts';
import { t } from '../language/speaker.ts';
import { client, isPassing } from '../server/client.ts';
import { useToldFailure } from '../server/use-told-failure.ts';
import { type HeldSeat, keepSeat, playerName } from '../storage/seats.ts';
import { Stored } from '../storage/stored.ts';

export const lastLevel = new Stored<Level>('level', 'medium');

export function ownPlayer(): { name: string } {
  return { name: playerName.get().trim() || DEFAULT_NAMES.captain };
}

/** The page holds both seats of a solo game: the one that hides the fleet, and the one that shoots. */
export function soloMatch(preset: string, rules?: object): NewMatch {
  return { preset, rules, players: [ownPlayer(), { name: DEFAULT_NAMES.fleet }], rewind: true };
}

interface Extras {
  /** Plays it on this device, even if the server is there. */
  readonly onDevice?: boolean;
  /** Opens placing with the pieces already laid. */
  readonly laidOut?: boolean;
}

export interface Starter {
  readonly starting: boolean;
  readonly failure: string | undefined;
  start(match: NewMatch, extras?: Extras): void;
}

/** A game that needs no server waits no longer than this for one. */
const PATIENCE_MS = 5000;

async function createOnDevice(match: NewMatch): Promise<HeldSeat> {
  const { createGame } = await import('../device/saved-games.ts');
  return { id: createGame(match), tokens: [] };
}

async function create(match: NewMatch): Promise<HeldSeat> {
  const needsServer = match.players.some(({ invite }) => invite);
  try {
    const signal = needsServer ? undefined : AbortSignal.timeout(PATIENCE_MS);
    const { id, seats } = await call<CreatedMatch>(client, 'POST', '/matches', {
      body: match,
      signal,
    });
    return { id, tokens: seats.flatMap(({ token }) => token ?? []), invite: seats[1].invite };
  } catch (error) {
    if (needsServer || !isPassing(error)) throw error;
    return createOnDevice(match);
  }
}

/** Makes a match, on this device if the server is away, keeps its seats, and goes to it. */
export function useStart(): Starter {
  const navigate = useNavigate();
  // A second click can come before the page has drawn the first, or has left after it.
  const started = useRef(false);
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: ([match, { onDevice }]: [NewMatch, Extras]) =>
      onDevice ? createOnDevice(match) : create(match),
    onSuccess(seat, [, { laidOut }]) {
      keepSeat({ ...seat, laidOut });
      navigate(`/m/${seat.id}`);
    },
    onError() {
      started.current = false;
    },
  });
  const invites = variables?.[0].players.some(({ invite }) => invite) && isPassing(error);
  const told = useToldFailure(error);
  return {
    starting: isPending,
    failure: told ? `${invites ? `${t('home.friendNeedsServer')} ` : ''}${told}` : undefined,
    start(match, extras = {}) {
      if (!started.current) mutate([match, extras]);
      started.current = true;
    },
  };
}
