// Regatta's own side of the workshop, which can take too long for the page: opponents and scales.
import { chooseMove } from '../../computer/choose-move.ts';
import { markingOf } from '../../computer/diagnose.ts';
import { isPlacing, type Move, type Turn, type Variant } from '../../games/catalog.ts';
import { type Scale, scaleOf } from '../../marks/bands.ts';

/** The place of a band's reference bot among the game's, or the strongest level. */
export type Opponent = number | 'expert';

export interface MoveWanted {
  /** Of seat 0. */
  readonly turn: Turn;
  readonly opponent: Opponent;
  readonly seed: string;
}

function moveOf({ turn, opponent, seed }: MoveWanted): Move {
  if (opponent === 'expert') return chooseMove(turn, { level: opponent, seed });
  if (isPlacing(turn)) return { place: 'random' };
  return markingOf(turn).references[opponent]!.chooseMove(turn, seed);
}

self.onmessage = ({ data }: MessageEvent<MoveWanted | Variant>) => {
  postMessage(('turn' in data ? moveOf(data) : scaleOf(data)) satisfies Move | Scale);
};
