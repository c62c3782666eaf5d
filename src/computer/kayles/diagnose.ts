import { unwrap } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import type { KaylesTurn } from '../../games/catalog.ts';
import type { KaylesTold } from '../../games/kayles/game.ts';
import { knock, rowOf } from '../../games/kayles/row.ts';
import type { Diagnosis, Mistake } from '../game-computer.ts';
import { Position } from './theory.ts';

const THREW_WIN = 'threw away a won position';

export const ADVICE = {
  [THREW_WIN]: 'Choose a move after which every answer leaves you a winning move again.',
};

export function diagnoseKnocks(
  { rules }: KaylesTurn,
  moves: readonly (KaylesTold & { readonly ply: number })[],
  seat: Seat,
): Diagnosis {
  const mistakes: Mistake[] = [];
  let row = rowOf(rules.pins, rules.down);
  const moverWins = (): boolean => new Position(row, rules.lastPin).moverWins;
  for (const { ply, seat: mover, move } of moves) {
    const stoodToWin = mover === seat && moverWins();
    row = unwrap(knock(row, move.knock));
    if (stoodToWin && moverWins()) mistakes.push({ habit: THREW_WIN, ply });
  }
  const last = mistakes.at(-1);
  if (!last) return { mistakes };
  return { mistakes, shortfall: Math.ceil((moves.length - last.ply) / 2) };
}
