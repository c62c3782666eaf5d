import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { bySeat } from '../../core/seat.ts';
import type { FaultKind } from '../../match/log.ts';
import type { SavedGame } from '../../wire/league.ts';
import { Review } from '../review/match-review.tsx';
import { BackLink } from './back-link.tsx';
import { Loaded, useLoaded } from './loaded.tsx';

export function GamePage(): ReactNode {
  const query = useLoaded<SavedGame>(`/games/${encodeURIComponent(useParams().game ?? '')}`);
  return <Loaded query={query}>{(saved) => <Replay saved={saved} />}</Loaded>;
}

function Replay({ saved }: { readonly saved: SavedGame }): ReactNode {
  const { moves, fault, stderr, bots, score, ...played } = saved;
  const match = { ...played, players: bySeat((seat) => ({ name: bots[seat] })) };
  // The match itself has a fault as a plain resignation.
  const ending = { ...match.status, fault: fault?.reason as FaultKind | undefined };
  // In a game of a mark, only the first seat's play is worth a look.
  const you = score === undefined ? undefined : (0 as const);
  const game = { match, ending, moves, fault, stderr, bots, you };
  return <Review game={game} back={<BackLink />} />;
}
