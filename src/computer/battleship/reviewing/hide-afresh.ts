import type { Random } from '../../../core/random.ts';
import { other, type Seat } from '../../../core/seat.ts';
import { cellNamed } from '../../../games/battleship/cell.ts';
import type { Ends } from '../../../games/battleship/fleet.ts';
import type { BattleshipRules } from '../../../games/battleship/rules.ts';
import { endsOf } from '../../../games/battleship/ship.ts';
import type { ShotView } from '../../../games/battleship/view.ts';
import type { PastMove } from '../../../match/view.ts';
import { drawLayout } from '../counting/count-by-sampling.ts';
import type { Placement } from '../geometry.ts';
import { gridAfter } from '../replay.ts';

const SAMPLING_STEPS = 500_000;

/**
 * The same moves, against a fleet that is drawn among those that answer the shooter's shots alike.
 * Where no such fleet turns up, the old one stays.
 */
export function hideAfresh(
  rules: BattleshipRules,
  moves: readonly PastMove[],
  shooter: Seat,
  random: Random,
): readonly PastMove[] {
  const shots = moves.flatMap((past) =>
    past.seat === shooter && 'shots' in past ? past.shots : [],
  );
  const layout = drawLayout(gridAfter(rules, shots), SAMPLING_STEPS, random);
  if (!layout) return moves;
  const move = { place: inFleetOrder(rules, layout, shots) };
  return moves.map((past) =>
    past.seat === other(shooter) && 'place' in past.move
      ? { seat: past.seat, ply: past.ply, move }
      : past,
  );
}

/** Ships of one size get their names by their order, and a name that a shot told must hold. */
function inFleetOrder(
  { fleet }: BattleshipRules,
  layout: readonly Placement[],
  shots: readonly ShotView[],
): Ends[] {
  const left = layout.map(({ cells }) => ({
    cells,
    told: shots.find(({ cell, ship }) => ship && cells.includes(cellNamed(cell)))?.ship,
  }));
  return fleet.map(({ name, size }) => {
    const sisters = left.filter(({ cells }) => cells.length === size);
    const ship = sisters.find(({ told }) => told === name) ?? sisters.find(({ told }) => !told)!;
    left.splice(left.indexOf(ship), 1);
    return endsOf(ship.cells);
  });
}
