// Each ship is taken alone, with no count of whole layouts. That misses a few wasted shots, but
// never blames a sound one.
import { other, type Seat } from '../../../core/seat.ts';
import { type Cell, cellNamed } from '../../../games/battleship/cell.ts';
import type { BattleshipTold } from '../../../games/battleship/view.ts';
import type { BattleshipTurn } from '../../../games/catalog.ts';
import type { Diagnosis, Mistake } from '../../game-computer.ts';
import type { Placement } from '../geometry.ts';
import { gridAfter } from '../replay.ts';
import type { TargetGrid } from '../target-grid.ts';

const LEFT_WOUNDED = 'left a wounded ship';
const NO_SHIP_FITS = 'fired where no ship could lie';
const SAME_FLEET = 'hid its fleet in the same place';

export function diagnoseShots(
  { rules, view }: BattleshipTurn,
  moves: readonly (BattleshipTold & { readonly ply: number })[],
  seat: Seat,
): Diagnosis {
  const { shots } = view.boards[other(seat)];
  const own = moves.filter((move) => move.seat === seat);
  const mistakes: Mistake[] = [];
  let fired = 0;
  for (const volley of own.filter((move) => 'shots' in move)) {
    const grid = gridAfter(rules, shots.slice(0, fired));
    const aims = volley.shots.map(({ cell }) => placementsThrough(grid, cellNamed(cell)));
    const wounds = woundsIn(grid);
    const followsUp = aims.flat().some(({ cells }) => wounds.some((hit) => cells.includes(hit)));
    if (wounds.length > 0 && !followsUp) mistakes.push({ habit: LEFT_WOUNDED, ply: volley.ply });
    // A volley may have to name more cells than can hold a ship.
    if (aims.some(({ length }) => length === 0) && hasMoreTargets(grid, aims)) {
      mistakes.push({ habit: NO_SHIP_FITS, ply: volley.ply });
    }
    fired += volley.shots.length;
  }
  const fleet = view.boards[seat].ships?.map(({ cells }) => cells.join()).sort();
  const sunk = shots.filter(({ result }) => result === 'sunk').length;
  const hits = sunk + shots.filter(({ result }) => result === 'hit').length;
  const needed = rules.fleet.reduce(
    (sum, { size }) => sum + (rules.sinks === 'first-hit' ? 1 : size),
    0,
  );
  return {
    mistakes,
    shortfall: needed - hits,
    shooting: {
      shots: shots.length,
      hits,
      sankFleet: sunk === rules.fleet.length,
    },
    ...(fleet &&
      !rules.openBoards && {
        secret: { habit: SAME_FLEET, ply: own[0]!.ply, choice: fleet.join(' ') },
      }),
  };
}

/** The ways in which a ship afloat could still cover a cell that is not yet spent. */
function placementsThrough(grid: TargetGrid, cell: Cell): Placement[] {
  const found: Placement[] = [];
  if (grid.spent[cell]) return found;
  for (const [kind, { through }] of grid.geometry.kinds.entries()) {
    if (grid.afloat[kind] === 0) continue;
    for (const placement of through[cell]!) if (grid.allows(placement)) found.push(placement);
  }
  return found;
}

/** The hits that cannot belong to a sunk ship. */
function woundsIn({ hits, doubts }: TargetGrid): Cell[] {
  return hits.filter((hit) => !doubts.flat().some(({ cells }) => cells.includes(hit)));
}

function hasMoreTargets(grid: TargetGrid, aims: readonly Placement[][]): boolean {
  let aimedAt = aims.filter(({ length }) => length > 0).length;
  return grid.geometry.cells.some(
    (cell) => placementsThrough(grid, cell).length > 0 && --aimedAt < 0,
  );
}
