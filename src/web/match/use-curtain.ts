import { useEffect, useState } from 'react';
import type { MatchHandle } from '../../client/match-handle.ts';
import type { Seat } from '../../core/seat.ts';
import type { SeenMatch } from '../../match/change.ts';
import type { Viewpoint } from './viewpoint.ts';

export interface Curtain {
  /** The seat that must take the screen before anything is shown. */
  readonly curtainFor: Seat | undefined;
  liftCurtain(): void;
  lowerCurtain(): void;
}

/**
 * The curtain is lifted for one turn, so it stays down when the turn comes round again by moves
 * made on another device.
 *
 * A game on this device gets a new handle whenever another tab changes it. This tab then only
 * follows, with its curtain down and its hands off the clock, until somebody lifts the curtain here.
 */
export function useCurtain(
  handle: MatchHandle,
  { view: { you, ply }, moves }: SeenMatch,
  { secret }: Viewpoint,
): Curtain {
  const [played, setPlayed] = useState(handle);
  const [lifted, setLifted] = useState<{ seat: Seat | null; ply: number }>();
  const follows = played !== handle;
  const isSameTurn =
    lifted?.seat === you && moves.slice(lifted.ply, ply).every(({ seat }) => seat === you);
  if (lifted && (follows || !isSameTurn)) setLifted(undefined);

  const isDown = secret && !lifted;
  useEffect(() => {
    if (!follows) handle.holdClock?.(isDown);
  }, [handle, follows, isDown]);

  return {
    curtainFor: isDown ? you! : undefined,
    liftCurtain() {
      setPlayed(handle);
      setLifted({ seat: you, ply });
    },
    lowerCurtain: () => setLifted(undefined),
  };
}
