import { all, ok, type Result, refuse } from '../../core/result.ts';
import { counted, either } from '../../core/words.ts';
import { type Cell, parseCell } from './cell.ts';
import type { Waters } from './placements.ts';
import type { BattleshipRules } from './rules.ts';
import { type Clash, directionOf, endsOf, findClash, lineBetween, type Ship } from './ship.ts';

export type Ends = readonly [string, string];

const CLASH_VERBS: Record<Clash, string> = {
  overlap: 'overlaps',
  cross: 'crosses',
  touch: 'touches',
};

/** The cells between two ends as people write them. */
export function parseEnds(ends: Ends, waters: Waters): Result<Cell[]> {
  const read = all(ends.map((end) => parseCell(end, waters)));
  if (!read.ok) return read;
  const cells = lineBetween(waters, read.value[0]!, read.value[1]!);
  return cells
    ? ok(cells)
    : refuse('crooked-ship', `A ship is straight, and ${span(read.value)} is not.`, {
        ends: endsOf(read.value),
      });
}

/** Adds one ship to those already placed, or says why it cannot lie there. */
export function addShip(waters: Waters, placed: readonly Ship[], ship: Ship): Result<Ship[]> {
  const direction = directionOf(ship.cells);
  if (direction && !waters.directions.includes(direction)) {
    return refuse(
      'wrong-direction',
      `The ${label(ship)} is ${direction}, and ships must be ${either(waters.directions)}.`,
      { ship: ship.name, direction },
    );
  }
  const found = findClash(waters, ship.cells, placed, waters.touching);
  if (!found) return ok([...placed, ship]);
  return refuse(
    `ships-${found.clash}`,
    `The ${label(ship)} ${CLASH_VERBS[found.clash]} the ${label(found.ship)}.`,
    {
      ship: ship.name,
      ends: endsOf(ship.cells),
      other: found.ship.name,
      otherEnds: endsOf(found.ship.cells),
    },
  );
}

/** Matches ships to the fleet by size, equal sizes in order, and returns them in the fleet's order. */
export function placeFleet(rules: BattleshipRules, place: readonly Ends[]): Result<Ship[]> {
  const sizes = rules.fleet.map(({ size }) => size);
  const wanted = `The fleet is ${counted(sizes.length, 'ship')} (sizes ${sizes.join(', ')})`;
  if (place.length !== sizes.length) {
    return refuse('wrong-fleet', `${wanted}, and this move places ${place.length}.`, {
      cause: 'count',
      ships: sizes.length,
      placed: place.length,
    });
  }
  // Made at its full length, so that a match keeps no spare room.
  const fleet = new Array<Ship>(sizes.length);
  let placed: Ship[] = [];
  for (const ends of place) {
    const cells = parseEnds(ends, rules);
    if (!cells.ok) return cells;
    const { length } = cells.value;
    const slot = sizes.findIndex((size, index) => size === length && !fleet[index]);
    if (slot < 0) {
      return refuse(
        'wrong-fleet',
        `${wanted}, so it has no ship of size ${length} left for ${span(cells.value)}.`,
        { cause: 'size', ends: endsOf(cells.value), size: length },
      );
    }
    // A copy has none of the spare room of an array that grew, and a match keeps these for good.
    fleet[slot] = { name: rules.fleet[slot]!.name, cells: cells.value.slice() };
    const added = addShip(rules, placed, fleet[slot]);
    if (!added.ok) return added;
    placed = added.value;
  }
  return ok(fleet);
}

function span(cells: readonly Cell[]): string {
  return [...new Set(endsOf(cells))].join('–');
}

function label(ship: Ship): string {
  return `${ship.name} at ${span(ship.cells)}`;
}
