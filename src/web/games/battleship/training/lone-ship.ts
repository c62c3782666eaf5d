// The lessons' games, which have one ship on a small square board.
import { allCells, formatCell, type Size } from '../../../../games/battleship/cell.ts';
import { placementsOf } from '../../../../games/battleship/placements.ts';
import { unnamedShip } from '../../../../games/battleship/rules.ts';
import type { ShotView } from '../../../../games/battleship/view.ts';

export interface Pond extends Size {
  /** The ship's. */
  readonly length: number;
}

type Place = readonly string[];

/** Where the ship can lie after these shots. */
export function placesIn(pond: Pond, shots: readonly ShotView[]): Place[] {
  const waters = { ...pond, directions: ['horizontal', 'vertical'], touching: 'allowed' } as const;
  return placementsOf(waters, pond.length)
    .map(({ cells }) => cells.map(formatCell))
    .filter((place) =>
      shots.every(({ cell, result }) => place.includes(cell) === (result !== 'miss')),
    );
}

export function countThrough(places: readonly Place[], cell: string): number {
  return places.filter((place) => place.includes(cell)).length;
}

/** A shot at a ship that dodges: it misses whenever it can, so no luck can pass a lesson. */
export function fireAtDodger(pond: Pond, shots: readonly ShotView[], cell: string): ShotView {
  const places = placesIn(pond, shots);
  if (countThrough(places, cell) < places.length) return { cell, result: 'miss' };
  const hits = shots.filter(({ result }) => result === 'hit').length + 1;
  if (hits < pond.length) return { cell, result: 'hit' };
  return { cell, result: 'sunk', ship: unnamedShip(pond.length).name, cells: places[0]! };
}

/**
 * The shots, up to its first hit, of a hunter who always fires where the ship fits in most ways.
 * Every tie falls its way, so no luck can pass a lesson.
 */
export function huntFor(pond: Pond, ship: Place): ShotView[] {
  const cells = allCells(pond).map(formatCell);
  const hunts = new Map<string, ShotView[]>([['', []]]);
  // The map grows while it is read, the shortest hunts first.
  for (const shots of hunts.values()) {
    const places = placesIn(pond, shots);
    const counts = cells.map((cell) => countThrough(places, cell));
    for (const cell of cells.filter((_, at) => counts[at] === Math.max(...counts))) {
      if (ship.includes(cell)) return [...shots, { cell, result: 'hit' }];
      const longer: ShotView[] = [...shots, { cell, result: 'miss' }];
      hunts.set(String(longer.map(({ cell }) => cell).sort()), longer);
    }
  }
  return [];
}
