import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import type { Desk } from '../../../client/tournament-desk.ts';
import type { PairingView, TournamentView } from '../../../tournament/view.ts';
import type { Cards, DeskView } from '../../../wire/tournament-answers.ts';
import { client } from '../../server/client.ts';
import { tellFailure } from '../../server/tell-failure.ts';

/** Neither a move nor an opened card changes a tournament's view, so nothing announces them. */
const POLL_MS = 2000;

/** All that the parts of the desk share. */
export interface DeskState {
  readonly view: TournamentView;
  readonly desk: Desk;
  readonly cards: Cards | undefined;
  readonly status: DeskView | undefined;
  /** Brings the page up to date with what the server answered. */
  take(answer: object): Promise<unknown>;
  /** Opens the dialog that awards or corrects a pairing. */
  rule(pairing: PairingView): void;
}

export const DeskContext = createContext<DeskState | null>(null);

export function useDesk(): DeskState {
  return useContext(DeskContext)!;
}

export function useDeskState(
  view: TournamentView,
  token: string,
  { onAnswer, rule }: Pick<DeskState, 'rule'> & { onAnswer(view: TournamentView): void },
): DeskState {
  const desk = client.as(token).desk(view.id);
  const cards = useQuery({
    queryKey: ['cards', view.id, token, view.entrants.length, view.joining],
    queryFn: () => desk.cards(),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const status = useQuery({
    queryKey: ['desk', view.id, token, view.revision],
    queryFn: () => desk.view(),
    placeholderData: keepPreviousData,
    refetchInterval: view.state !== 'over' && POLL_MS,
    gcTime: 0,
  });
  return {
    view,
    desk,
    cards: cards.data,
    status: status.data,
    take: async (answer) =>
      'revision' in answer ? onAnswer(answer as TournamentView) : cards.refetch(),
    rule,
  };
}

type Request = (desk: Desk) => Promise<object>;

export interface DeskRequest {
  readonly busy: boolean;
  readonly failure: string | undefined;
  /** `onDone` is called once the page shows the outcome. */
  send(request: Request, onDone?: () => void): void;
}

/** One control's requests to the desk, and why the last was refused, until `premise` changes. */
export function useDeskRequest(premise?: unknown): DeskRequest {
  const { desk, take } = useDesk();
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: ({ request }: { request: Request; premise: unknown }) => request(desk),
    onSuccess: take,
  });
  return {
    busy: isPending,
    failure: error && variables.premise === premise ? tellFailure(error) : undefined,
    send: (request, onDone) => isPending || mutate({ request, premise }, { onSuccess: onDone }),
  };
}
