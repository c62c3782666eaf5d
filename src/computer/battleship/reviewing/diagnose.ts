// Each ship is taken alone, with no count of whole layouts. That misses a few wasted shots, but
// never blames a sound one.
import { other, type Seat } from '../../../core/seat.ts';
import { type Cell, cellNamed, columnOf, rowOf } from '../../../games/battleship/cell.ts';
import type { BattleshipTold } from '../../../games/battleship/view.ts';
import type { BattleshipTurn } from '../../../games/catalog.ts';
import type { Diagnosis, Mistake } from '../../game-computer.ts';
import type { Placement } from '../geometry.ts';
import { gridAfter } from '../replay.ts';
import type { TargetGrid } from '../target-grid.ts';

const LEFT_WOUNDED = 'left a wounded ship';
const NO_SHIP_FITS = 'fired where no ship could lie';
const NO_CHEQUERBOARD = 'searched without a chequerboard';
const SAME_FLEET = 'hid its fleet in the same place';

export const ADVICE = {
  [LEFT_WOUNDED]: 'After a hit, fire beside it, and go on along the line until the ship sinks.',
  [NO_SHIP_FITS]: 'Skip the gaps that are too small for every ship that is still afloat.',
  [NO_CHEQUERBOARD]:
    'Search only the dark squares of a chequerboard: a ship of two cells or more covers one of them.',
  [SAME_FLEET]: 'Place the fleet anew for each game, or the opponent will learn where it is.',
};

/** Later in a game, even the best search has to fill the gaps between its misses. */
const EARLY_SHARE = 0.4;
/** So many early searching shots beside an earlier one, and this share of them, are no accident. */
const CROWDED = { shots: 4, share: 0.25 };

export function diagnoseShots(
  { rules, view }: BattleshipTurn,
  moves: readonly (BattleshipTold & { readonly ply: number })[],
  seat: Seat,
): Diagnosis {
  const { shots } = view.boards[other(seat)];
  const own = moves.filter((move) => move.seat === seat);
  const mistakes: Mistake[] = [];
  const searches: Search[] = [];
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
    if (grid.hits.length === 0 && fired < EARLY_SHARE * grid.geometry.cells.length) {
      searches.push(
        ...volley.shots.map(({ cell }) => ({ cell: cellNamed(cell), ply: volley.ply })),
      );
    }
    fired += volley.shots.length;
  }
  if (chequerboardHelps(rules)) mistakes.push(...crowdingIn(searches));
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

/** A shot that was fired while no ship was wounded. */
interface Search {
  readonly cell: Cell;
  readonly ply: number;
}

function chequerboardHelps({ fleet, directions, openBoards }: BattleshipTurn['rules']): boolean {
  // A ship that lies diagonally keeps to one colour, and one direction alone needs only stripes.
  const straight = directions.length === 2 && !directions.includes('diagonal');
  return straight && !openBoards && fleet.every(({ size }) => size > 1);
}

/** One mistake for a whole search, at its first shot that lay beside an earlier one. */
function crowdingIn(searches: readonly Search[]): Mistake[] {
  const isBeside = (a: Cell, b: Cell): boolean =>
    Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b)) === 1;
  const crowded = searches.filter(({ cell }, at) =>
    searches.slice(0, at).some((earlier) => isBeside(cell, earlier.cell)),
  );
  const isHabit = crowded.length >= Math.max(CROWDED.shots, CROWDED.share * searches.length);
  return isHabit ? [{ habit: NO_CHEQUERBOARD, ply: crowded[0]!.ply }] : [];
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
