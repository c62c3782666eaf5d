import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import type { Cards, DeskView } from '../../../client/tournament-answers.ts';
import type { Desk } from '../../../client/tournament-desk.ts';
import type { TournamentView } from '../../../tournament/view.ts';
import { client, explainFailure } from '../../server/client.ts';

/** Moves do not change a tournament, so nothing announces who owes one. */
const POLL_MS = 2000;

/** All that the parts of the desk share. */
export interface Office {
  readonly view: TournamentView;
  readonly desk: Desk;
  readonly cards: Cards | undefined;
  readonly status: DeskView | undefined;
  refresh(): Promise<unknown>;
}

export const OfficeContext = createContext<Office | null>(null);

export function useOffice(): Office {
  return useContext(OfficeContext)!;
}

export function useOpenOffice(
  view: TournamentView,
  token: string,
  refreshView: () => Promise<unknown>,
): Office {
  const desk = client.as(token).desk(view.id);
  const cards = useQuery({
    queryKey: ['cards', token, view.entrants.length, view.joining],
    queryFn: () => desk.cards(),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const status = useQuery({
    queryKey: ['desk', token, view.revision],
    queryFn: () => desk.view(),
    placeholderData: keepPreviousData,
    refetchInterval: view.state === 'running' && POLL_MS,
    gcTime: 0,
  });
  return {
    view,
    desk,
    cards: cards.data,
    status: status.data,
    refresh: () => Promise.all([refreshView(), cards.refetch()]),
  };
}

type Request = (desk: Desk) => Promise<unknown>;

export interface Power {
  readonly busy: boolean;
  readonly failure: string | undefined;
  /** `onDone` is called once the page shows the outcome. */
  exert(request: Request, onDone?: () => void): void;
}

/** One control's requests to the desk, and why the last was refused, until `premise` changes. */
export function usePower(premise?: unknown): Power {
  const { desk, refresh } = useOffice();
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: ({ request }: { request: Request; premise: unknown }) => request(desk),
    onSuccess: refresh,
  });
  return {
    busy: isPending,
    failure: error && variables.premise === premise ? explainFailure(error) : undefined,
    exert: (request, onDone) => isPending || mutate({ request, premise }, { onSuccess: onDone }),
  };
}
