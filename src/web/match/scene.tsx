import { type ReactNode, Suspense } from 'react';
import type { Seat } from '../../core/seat.ts';
import { isSolo } from '../../games/catalog.ts';
import { screensOf } from '../games/screens.ts';
import { Loading } from '../ui/loading.tsx';
import { Curtain } from './curtain.tsx';
import { isPlacing } from './narration.ts';
import type { Play } from './use-play.ts';
import { moversIn } from './viewpoint.ts';

/** The seat at this screen with pieces to arrange, even if they cannot be sent yet. */
function placerOf({ present, viewpoint: { held }, history }: Play): Seat | undefined {
  if (history.at !== undefined || !isPlacing(present)) return undefined;
  if (present.status.state !== 'waiting')
    return moversIn(present).find((seat) => held.includes(seat));
  return held.find((seat) => !isSolo(present) || seat === 1);
}

export function sceneOf(play: Play): 'curtain' | 'placing' | 'playing' {
  if (play.curtainFor !== undefined) return 'curtain';
  return placerOf(play) === undefined ? 'playing' : 'placing';
}

/** The middle of the match screen: the curtain, pieces being placed, or the position. */
export function Scene({ play }: { readonly play: Play }): ReactNode {
  const { present, viewpoint, actor, refusal, curtainFor, history } = play;
  if (curtainFor !== undefined) {
    return <Curtain key={curtainFor} match={present} seat={curtainFor} onLift={play.liftCurtain} />;
  }
  const { Placing, PlayArea } = screensOf(present);
  const match = history.position;
  const moves = history.moves.slice(0, match.ply);
  const props = {
    match,
    moves,
    viewpoint,
    actor,
    refusal,
    onRefuse: play.refuse,
    onMove: play.move,
  };
  const placer = placerOf(play);
  return (
    <Suspense fallback={<Loading />}>
      {Placing && placer !== undefined ? (
        <Placing key={placer} seat={placer} {...props} />
      ) : (
        <PlayArea {...props} />
      )}
    </Suspense>
  );
}
