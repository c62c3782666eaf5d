import { Eye } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import type { Seat } from '../../core/seat.ts';
import type { MatchView } from '../../match/view.ts';
import { screensOf } from '../games/screens.ts';
import { nameOf } from './narration.ts';

interface Props {
  readonly match: MatchView;
  readonly seat: Seat;
  onLift(): void;
}

/** Stands between two people's turns. It shows only what both may see. */
export function Curtain({ match, seat, onLift }: Props): ReactNode {
  const name = nameOf(match, seat);
  const { PublicView } = screensOf(match);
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
      <Suspense>{PublicView && <PublicView match={match} seat={seat} />}</Suspense>
    </div>
  );
}
