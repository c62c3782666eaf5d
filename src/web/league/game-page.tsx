import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { bySeat } from '../../core/seat.ts';
import type { FaultKind } from '../../match/log.ts';
import type { SavedGame } from '../../wire/league.ts';
import { Review } from '../review/match-review.tsx';
import { Loaded, useLoaded } from './loaded.tsx';

export function GamePage(): ReactNode {
  const query = useLoaded<SavedGame>(`/games/${encodeURIComponent(useParams().game ?? '')}`);
  return <Loaded query={query}>{(saved) => <Replay saved={saved} />}</Loaded>;
}

function Replay({ saved }: { readonly saved: SavedGame }): ReactNode {
  const { moves, fault, stderr, bots, ...played } = saved;
  const match = { ...played, players: bySeat((seat) => ({ name: bots[seat] })) };
  const back = (
    <Link className="button" to="/">
      <ArrowLeft /> Back
    </Link>
  );
  // The match itself has a fault as a plain resignation.
  const ending = { ...match.status, fault: fault?.reason as FaultKind | undefined };
  const game = { match, ending, moves, fault, stderr, bots, you: undefined };
  return <Review game={game} back={back} />;
}
