import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import type { NewMatch } from '../../client/match-requests.ts';
import type { Level } from '../../match/log.ts';
import { client, explainFailure } from '../server/client.ts';
import { keepSeat, playerName } from '../storage/seats.ts';
import { Stored } from '../storage/stored.ts';

export const lastLevel = new Stored<Level>('level', 'medium');

export const DEFAULT_NAME = 'Captain';

export function ownPlayer(): { name: string } {
  return { name: playerName.get().trim() || DEFAULT_NAME };
}

/** The page holds both seats of a solo game: the one that hides the fleet, and the one that shoots. */
export function soloMatch(preset: string, rules?: object): NewMatch {
  return { preset, rules, players: [ownPlayer(), { name: 'The fleet' }], rewind: true };
}

export interface Starter {
  readonly starting: boolean;
  readonly failure: string | undefined;
  start(match: NewMatch): void;
}

/** Makes a match, keeps its seats in this browser, and goes to it. */
export function useStart(): Starter {
  const navigate = useNavigate();
  const { mutate, isPending, error } = useMutation({
    mutationFn: (match: NewMatch) => client.createMatch(match),
    onSuccess({ id, seats }) {
      keepSeat({ id, tokens: seats.flatMap(({ token }) => token ?? []), invite: seats[1].invite });
      navigate(`/m/${id}`);
    },
  });
  return {
    starting: isPending,
    failure: error ? explainFailure(error) : undefined,
    start: (match) => isPending || mutate(match),
  };
}
