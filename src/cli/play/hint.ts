import { analyse } from '../../computer/analyse.ts';
import { either } from '../../core/words.ts';
import { allCells, columnOf, formatCell, rowOf } from '../../games/battleship/cell.ts';
import type { Turn } from '../../games/catalog.ts';

const FEWEST_CELLS = 3;
const MOST_MOVES = 4;

export function hintFor(turn: Turn): string {
  if (turn.game === 'kayles') {
    const { moves } = analyse(turn);
    if (moves.length === 0) return 'No move wins against perfect play. Hope for a slip.';
    return `To win: ${either(moves.slice(0, MOST_MOVES).map((pins) => pins.join('+')))}.`;
  }
  const { chance, exact } = analyse(turn);
  const best = allCells(turn.rules)
    .map((cell) => ({ cell, odds: chance[rowOf(cell)]![columnOf(cell)]! }))
    .filter(({ odds }) => odds > 0)
    .sort((a, b) => b.odds - a.odds)
    .slice(0, Math.max(FEWEST_CELLS, turn.view.volley))
    .map(({ cell, odds }) => `${formatCell(cell)} ${Math.round(odds * 100)}%`);
  return `Likeliest to hit${exact ? '' : ', roughly'}: ${best.join(', ')}.`;
}
