// Earlier fleets that may come again, turned, mirrored, or with a ship or two moved.
import { type Cell, cellAt, columnOf, rowOf } from '../../../games/battleship/cell.ts';
import type { Geometry, Placement } from '../geometry.ts';
import type { TargetGrid } from '../target-grid.ts';

/** One place, for each kind of its size: two ships that a hit tells apart may have changed places. */
export type OldShip = readonly Placement[];

export interface OldFleet {
  readonly ships: readonly OldShip[];
  readonly prior: number;
}

/** The odds that one ship of a fleet has been moved, against its lying where it did. */
const MOVED = 0.125;
const MAX_MOVED = 2;

/** The fleet itself, and then each way to turn or mirror it that the rules allow. */
export function imagesOf(geometry: Geometry, fleet: readonly (readonly Cell[])[]): OldShip[][] {
  const { rules, kinds } = geometry;
  const images = Array.from({ length: rules.rows === rules.columns ? 8 : 4 }, (_, way) => {
    const move = (cell: Cell): Cell => {
      const row = way & 1 ? rules.rows - 1 - rowOf(cell) : rowOf(cell);
      const column = way & 2 ? rules.columns - 1 - columnOf(cell) : columnOf(cell);
      return way & 4 ? cellAt(rules, column, row)! : cellAt(rules, row, column)!;
    };
    return fleet.map((ship) => {
      const [bow, stern] = [move(ship[0]!), move(ship.at(-1)!)];
      const hasEnds = ({ cells }: Placement): boolean =>
        (cells[0] === bow && cells.at(-1) === stern) ||
        (cells[0] === stern && cells.at(-1) === bow);
      return kinds.flatMap(({ through }) => through[bow]!.filter(hasEnds));
    });
  });
  return images.filter((ships) => ships.every((places) => places.length > 0));
}

/** Adds the belief in each fleet to the chances of the places of its ships afloat. */
export function addOldFleets(
  chances: Float64Array,
  grid: TargetGrid,
  fleets: readonly OldFleet[],
): void {
  const sunk = [...grid.wrecks.map((wreck) => [wreck]), ...grid.doubts];
  const sunkAt = new Map(sunk.flatMap((places) => places.map((place) => [place, places] as const)));
  const isOpen = (place: Placement): boolean => grid.afloat[place.kind]! > 0 && grid.allows(place);
  for (const { ships, prior } of fleets) {
    const foreseen: (readonly Placement[])[] = [];
    const afloat: OldShip[] = [];
    let moved = 0;
    for (let at = 0; at < ships.length && moved <= MAX_MOVED; at++) {
      const wreck = ships[at]!.find((place) => sunkAt.has(place));
      if (wreck) foreseen.push(sunkAt.get(wreck)!);
      else if (ships[at]!.some(isOpen)) afloat.push(ships[at]!);
      else moved++;
    }
    if (moved > MAX_MOVED) continue;
    const explains = (hit: Cell): boolean => ships.some(([place]) => place!.cells.includes(hit));
    let belief = prior * MOVED ** (grid.hits.every(explains) ? moved : moved + 1);
    for (const places of sunk) {
      // A ship that was moved could have gone anywhere.
      const anywhere = grid.geometry.kinds[places[0]!.kind]!.placements.length;
      if (!foreseen.includes(places)) belief /= anywhere;
    }
    for (const ship of afloat) {
      const places = ship.filter(isOpen);
      for (const { id, kind } of places)
        chances[id]! += belief / places.length / grid.afloat[kind]!;
    }
  }
}
