import type { ReactNode } from 'react';
import type { Seat } from '../../../core/seat.ts';
import { t } from '../../language/speaker.ts';
import { nameOf } from '../../match/narration.ts';
import type { MatchOf } from '../game-screens.ts';
import { Board } from './board/board.tsx';
import { drawingOf } from './board/drawing.ts';

interface Props {
  readonly match: MatchOf<'battleship'>;
  readonly seat: Seat;
}

/** How the shots at one seat's waters fell, with no ship afloat. */
export default function ShotsTaken({ match, seat }: Props): ReactNode {
  const { shots } = match.view.boards[seat];
  if (shots.length === 0) return null;
  return (
    <div className="card">
      <Board
        label={t('board.shotsAtWatersOf', { name: nameOf(match, seat) })}
        size={match.rules}
        labels={match.labels}
        drawing={drawingOf({ ships: null, shots })}
      />
    </div>
  );
}
