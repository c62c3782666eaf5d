// Two backtracking searches for layouts. Taking the ships in turn, longest first, suits a fleet
// with awkward ships; taking the cells in turn suits one that must be packed with no gaps.
import type { Random } from '../../core/random.ts';
import { allCells, CELL_COUNT } from './cell.ts';
import { Harbour, type Placement, placementsOf, type Waters } from './placements.ts';

export interface FleetRules extends Waters {
  readonly fleet: readonly { readonly size: number }[];
}

/** Is shown a layout, in the order of the fleet, and returns true to end the search. */
export type Visit = (placements: readonly Placement[]) => unknown;

export type Order = (placements: readonly Placement[]) => readonly Placement[];

/** Shows each layout once. True if it showed them all, neither ended nor out of steps. */
export function searchByShip(
  rules: FleetRules,
  visit: Visit,
  { steps = Number.POSITIVE_INFINITY, order = ((all) => all) as Order } = {},
): boolean {
  if (spareCells(rules) < 0) return true;
  const ships = rules.fleet
    .map(({ size }, index) => ({ size, index }))
    .sort((a, b) => b.size - a.size);
  const choices = new Map(sizesOf(rules).map((size) => [size, order(placementsOf(rules, size))]));
  const harbour = new Harbour();
  const laid: Placement[] = [];

  function stops(depth: number, from: number): boolean {
    const ship = ships[depth];
    if (!ship) return visit(laid) === true;
    const placements = choices.get(ship.size)!;
    const sisterFollows = ships[depth + 1]?.size === ship.size;
    for (let choice = from; choice < placements.length; choice++) {
      const placement = placements[choice]!;
      steps -= costOf(placement);
      if (steps < 0) return true;
      if (!harbour.admits(placement)) continue;
      laid[ship.index] = placement;
      harbour.lay(placement);
      if (stops(depth + 1, sisterFollows ? choice + 1 : 0)) return true;
      harbour.lift(placement);
    }
    return false;
  }
  return !stops(0, 0);
}

/**
 * Fills the board from the top left, leaving a cell empty only as a last resort. An early mistake
 * is costly to undo, so it makes many short attempts, and may show a layout more than once.
 */
export function searchByCell(
  rules: FleetRules,
  visit: Visit,
  { attempts, steps, random }: { attempts: number; steps: number; random: Random },
): void {
  const cells = allCells(rules);
  const startingAt = Array.from({ length: CELL_COUNT }, (): Placement[] => []);
  for (const placement of sizesOf(rules).flatMap((size) => placementsOf(rules, size))) {
    startingAt[placement.cells[0]!]!.push(placement);
  }
  const waiting: number[][] = [];
  for (const size of sizesOf(rules)) {
    waiting[size] = rules.fleet.flatMap((ship, index) => (ship.size === size ? index : []));
  }
  const harbour = new Harbour();
  const covered = new Uint8Array(CELL_COUNT);
  const laid: Placement[] = [];
  let stepsLeft = 0;

  function ends(from: number, spare: number, shipsLeft: number): boolean {
    if (shipsLeft === 0) return visit(laid) === true;
    for (let index = from; index < cells.length && spare >= 0 && stepsLeft > 0; index++) {
      if (covered[cells[index]!]) continue;
      const choices = startingAt[cells[index]!]!;
      const offset = choices.length > 1 ? random.below(choices.length) : 0;
      stepsLeft -= DRAW_COST + choices.length;
      for (let tried = 0; tried < choices.length && stepsLeft > 0; tried++) {
        const placement = choices[(offset + tried) % choices.length]!;
        const sisters = waiting[placement.cells.length]!;
        if (sisters.length === 0 || !harbour.admits(placement)) continue;
        const ship = sisters.pop()!;
        laid[ship] = placement;
        stepsLeft -= placement.blocks.length;
        harbour.lay(placement);
        for (const cell of placement.cells) covered[cell] = 1;
        if (ends(index + 1, spare, shipsLeft - 1)) return true;
        for (const cell of placement.cells) covered[cell] = 0;
        harbour.lift(placement);
        sisters.push(ship);
      }
      spare--;
    }
    return false;
  }
  for (let attempt = 0; attempt < attempts; attempt++) {
    stepsLeft = steps;
    if (ends(0, spareCells(rules), rules.fleet.length)) return;
  }
}

// Steps are weighed roughly by the time that they take, so that long ships get no longer search.
const DRAW_COST = 4;

function costOf(placement: Placement): number {
  return 1 + (placement.claims.length >> 3);
}

function sizesOf({ fleet }: FleetRules): number[] {
  return [...new Set(fleet.map(({ size }) => size))];
}

function spareCells({ rows, columns, fleet }: FleetRules): number {
  return fleet.reduce((spare, { size }) => spare - size, rows * columns);
}
