import type { ReactNode } from 'react';
import type { Seat } from '../../core/seat.ts';
import { useHint } from '../review/use-hint.tsx';
import { BattleshipTable } from './battleship-table.tsx';
import { Curtain } from './curtain.tsx';
import { FleetStep } from './fleet-step.tsx';
import { KaylesTable } from './kayles-table.tsx';
import { isPlacing } from './narration.ts';
import { moversIn } from './seating.ts';
import type { Play } from './use-play.ts';

/** The seat at this screen with a fleet to arrange, even if it cannot be sent yet. */
function placerOf({ present, seating, history }: Play): Seat | undefined {
  if (history.at !== undefined || present.game !== 'battleship' || !isPlacing(present))
    return undefined;
  if (present.status.state !== 'waiting')
    return moversIn(present).find((seat) => seating.held.includes(seat));
  return seating.held.find((seat) => !present.rules.solo || seat === 1);
}

export function sceneOf(play: Play): 'curtain' | 'placing' | 'table' {
  if (play.curtainFor !== undefined) return 'curtain';
  return placerOf(play) === undefined ? 'table' : 'placing';
}

/** The middle of the match screen: the curtain, a fleet being placed, or the game's table. */
export function Scene({ play }: { readonly play: Play }): ReactNode {
  const { present, seating, actor, refusal, curtainFor, history } = play;
  const match = history.position;
  const { panel: hint, cells, pins } = useHint(match, seating.you);
  const table = { seating, hint, actor, refusal, onRefuse: play.refuse, onMove: play.move };
  if (match.game === 'kayles') {
    return (
      <KaylesTable
        match={match}
        moves={history.moves.slice(0, match.ply)}
        overlay={pins}
        {...table}
      />
    );
  }
  if (curtainFor !== undefined && present.game === 'battleship') {
    return <Curtain key={curtainFor} match={present} seat={curtainFor} onLift={play.liftCurtain} />;
  }
  const placer = placerOf(play);
  if (placer !== undefined)
    return <FleetStep key={placer} match={match} seat={placer} {...table} />;
  return <BattleshipTable match={match} overlay={cells} {...table} />;
}
