import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import type { Cards, DeskView } from '../../../client/tournament-answers.ts';
import type { Desk } from '../../../client/tournament-desk.ts';
import type { TournamentView } from '../../../tournament/view.ts';
import { client, explainFailure } from '../../server/client.ts';

/** Moves do not change a tournament, so nothing announces who owes one. */
const POLL_MS = 2000;

/** All that the parts of the desk share. */
export interface DeskState {
  readonly view: TournamentView;
  readonly desk: Desk;
  readonly cards: Cards | undefined;
  readonly status: DeskView | undefined;
  refresh(): Promise<unknown>;
}

export const DeskContext = createContext<DeskState | null>(null);

export function useDesk(): DeskState {
  return useContext(DeskContext)!;
}

export function useDeskState(
  view: TournamentView,
  token: string,
  refreshView: () => Promise<unknown>,
): DeskState {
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

export interface DeskRequest {
  readonly busy: boolean;
  readonly failure: string | undefined;
  /** `onDone` is called once the page shows the outcome. */
  send(request: Request, onDone?: () => void): void;
}

/** One control's requests to the desk, and why the last was refused, until `premise` changes. */
export function useDeskRequest(premise?: unknown): DeskRequest {
  const { desk, refresh } = useDesk();
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: ({ request }: { request: Request; premise: unknown }) => request(desk),
    onSuccess: refresh,
  });
  return {
    busy: isPending,
    failure: error && variables.premise === premise ? explainFailure(error) : undefined,
    send: (request, onDone) => isPending || mutate({ request, premise }, { onSuccess: onDone }),
  };
}

/** The first tap of a double one may be answered already, and the second would then undo or repeat it. */
export function isSecondTap({ detail }: { readonly detail: number }): boolean {
  return detail > 1;
}
