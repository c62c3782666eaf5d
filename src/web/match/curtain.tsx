import { Eye } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Seat } from '../../core/seat.ts';
import type { MatchView } from '../../match/view.ts';
import { Board } from '../board/board.tsx';
import { chartOf } from '../board/chart.ts';
import { nameOf } from './narration.ts';

interface Props {
  readonly match: MatchView & { readonly game: 'battleship' };
  readonly seat: Seat;
  onLift(): void;
}

/** Stands between two people's turns. It shows how the last shot fell, and no ship afloat. */
export function Curtain({ match, seat, onLift }: Props): ReactNode {
  const name = nameOf(match, seat);
  const { shots } = match.view.boards[seat];
  const heading = useRef<HTMLHeadingElement>(null);
  // Neither a second press of Enter nor a double click may show the fleet to the wrong player.
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className="curtain">
      <div className="stack">
        <h2 ref={heading} tabIndex={-1}>
          Pass the screen to {name}
        </h2>
        <p>Both fleets are out of sight.</p>
        <button
          type="button"
          className="button primary large"
          onClick={({ detail }) => detail > 1 || onLift()}
        >
          <Eye /> I am {name}
        </button>
      </div>
      {shots.length > 0 && (
        <div className="card">
          <Board
            label={`Shots at ${name}’s waters`}
            size={match.rules}
            chart={chartOf({ ships: null, shots })}
          />
        </div>
      )}
    </div>
  );
}
