import { type Seed, seeded, shuffled } from '../../core/random.ts';
import { other, type Seat } from '../../core/seat.ts';
import { cellNamed, formatCell, MAX_SIDE } from '../../games/battleship/cell.ts';
import type { ShipView } from '../../games/battleship/view.ts';
import type { BattleshipTurn } from '../../games/catalog.ts';
import type { Level } from '../../match/log.ts';
import { rankByHabit } from './hunt-and-target.ts';
import { type Sea, seaAfter } from './sea.ts';

export function chooseVolley(turn: BattleshipTurn, you: Seat, level: Level, seed: Seed): string[] {
  const { rules, view } = turn;
  const { ships, shots } = view.boards[other(you)];
  const sea = seaAfter(rules, shots);
  const unspent = sea.chart.cells.filter((cell) => !sea.spent[cell]);
  const cells = shuffled(unspent, seeded(seed, you, shots.length));
  if (level !== 'easy') {
    const ranks =
      rules.openBoards && ships
        ? rankInPlainSight(sea, ships)
        : rankByHabit(sea, seeded(seed, you).below(MAX_SIDE));
    cells.sort((a, b) => ranks[b]! - ranks[a]!);
  }
  return cells.slice(0, view.volley).map(formatCell);
}

/** The ship nearest to sinking goes first, because a sinking may shrink the other's volleys. */
function rankInPlainSight(sea: Sea, ships: readonly ShipView[]): Float64Array {
  const ranks = new Float64Array(sea.chart.span);
  const intact = ships
    .map(({ cells }) => cells.map(cellNamed).filter((cell) => !sea.spent[cell]))
    .sort((a, b) => b.length - a.length);
  const oneHitSinks = sea.chart.rules.sinks === 'first-hit';
  for (const [order, cells] of intact.entries()) {
    for (const cell of cells) ranks[cell] = oneHitSinks && cell !== cells[0] ? 0.5 : order + 1;
  }
  return ranks;
}
