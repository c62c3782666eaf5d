// Ships and shots as the Battleship exercises share them, with the library as referee.
import { pick, type Random, shuffled } from '../core/random.ts';
import { type Board, boardOf, shipAt, shipsAfloat, shoot } from '../games/battleship/board.ts';
import { GRID, readCell, SIDE } from '../games/battleship/exercise-grid.ts';
import {
  ACROSS,
  DOWN,
  findClash,
  lineFrom,
  type Ship,
  type Touching,
} from '../games/battleship/ship.ts';
import { withoutEach } from './exercise.ts';
import type { Outcome } from './reading/outcome.ts';

/** From the top left. It may lie off the board. */
export type Place = readonly [row: number, column: number];

export interface Placement {
  readonly start: Place;
  readonly size: number;
  readonly vertical: boolean;
}

export type Fleet = readonly Placement[];

export interface FleetStep {
  readonly fleet: Fleet;
}

export interface ShotStep {
  readonly shot: Place;
  /** Any answer will do that says that a ship was struck. */
  readonly loosely?: boolean;
}

export const across = (row: number, column: number, size: number): Placement => ({
  start: [row, column],
  size,
  vertical: false,
});

export const down = (row: number, column: number, size: number): Placement => ({
  start: [row, column],
  size,
  vertical: true,
});

export function placesOf({ start: [row, column], size, vertical }: Placement): Place[] {
  return Array.from({ length: size }, (_, n) => (vertical ? [row + n, column] : [row, column + n]));
}

/** Undefined unless the fleet is legal. Each ship is named by its index. */
export function lay(fleet: Fleet, touching: Touching = 'allowed'): Board | undefined {
  const ships: Ship[] = [];
  for (const { start, size, vertical } of fleet) {
    const first = readCell(...start);
    const cells =
      first === undefined ? undefined : lineFrom(GRID, first, vertical ? DOWN : ACROSS, size);
    if (!cells || findClash(GRID, cells, ships, touching)) return undefined;
    ships.push({ name: `${ships.length}`, cells });
  }
  return boardOf(ships);
}

export interface Fired {
  readonly board: Board;
  /** For a repeat, the state of what lies there. */
  readonly outcome: Outcome;
  readonly repeat: boolean;
}

/** Undefined off the board. */
export function fire(before: Board, place: Place): Fired | undefined {
  const cell = readCell(...place);
  if (cell === undefined) return undefined;
  const board = shoot(before, cell);
  const ship = shipAt(board, cell);
  const repeat = before.spent.includes(cell);
  if (!ship) return { board, repeat, outcome: 'miss' };
  if (!board.wrecks.includes(ship)) return { board, repeat, outcome: 'hit' };
  return { board, repeat, outcome: shipsAfloat(board) === 0 ? 'won' : 'sunk' };
}

export const shotsAt = (places: readonly Place[]): ShotStep[] => places.map((shot) => ({ shot }));

export const sinking = (...ships: Placement[]): ShotStep[] => shotsAt(ships.flatMap(placesOf));

export function game(fleet: Fleet, ...shots: (readonly ShotStep[])[]): (FleetStep | ShotStep)[] {
  return [{ fleet }, ...shots.flat()];
}

/** Strikes every cell, in two games so that no ship is completed. */
export function strikes(fleet: Fleet, ships = fleet): (FleetStep | ShotStep)[][] {
  return [
    ships.flatMap((ship) => placesOf(ship).slice(0, -1)),
    ships.map((ship) => placesOf(ship).at(-1)!),
  ].map((places) =>
    game(
      fleet,
      places.map((shot) => ({ shot, loosely: true })),
    ),
  );
}

/** The water beyond both ends of each ship, beside it, and where swapped axes would put it. */
export function waterAround(fleet: Fleet, ships = fleet): ShotStep[] {
  const board = lay(fleet)!;
  const near = ships.flatMap((ship): Place[] => {
    const [[top, left], [bottom, right]] = [ship.start, placesOf(ship).at(-1)!];
    return [
      [bottom + 1, right],
      [bottom, right + 1],
      [top - 1, left],
      [top, left - 1],
      [left, top],
    ];
  });
  const distinct = [...new Map(near.map((place) => [`${place}`, place])).values()];
  return shotsAt(distinct.filter((place) => fire(board, place)?.outcome === 'miss'));
}

/** All of the water that is clear of the edges. */
export function innerWater(fleet: Fleet): ShotStep[] {
  const board = lay(fleet)!;
  const places = Array.from({ length: SIDE - 2 }, (_, row) =>
    placesOf(across(row + 1, 1, SIDE - 2)),
  );
  return shotsAt(places.flat().filter((place) => fire(board, place)!.outcome === 'miss'));
}

export function ordersOf<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return withoutEach(items).flatMap((rest, index) =>
    ordersOf(rest).map((order) => [items[index]!, ...order]),
  );
}

/** The first cell of each ship, then the second of each, and so on. */
export function byTurns(fleet: Fleet): ShotStep[] {
  const turns = Array.from({ length: SIDE }, (_, n) => n);
  return shotsAt(turns.flatMap((n) => fleet.flatMap((ship) => placesOf(ship).slice(n, n + 1))));
}

/** Hits one cell as often as the ship is long, and then sinks it. */
export function repeating(ship: Placement): ShotStep[] {
  return [...shotsAt(placesOf(ship).map(() => ship.start)), ...sinking(ship).slice(1)];
}

/** Shoots each place twice, since a third shot would hide one that undoes the first. */
export const twice = (shots: readonly ShotStep[]): ShotStep[] =>
  shots.flatMap((shot) => [shot, shot]);

export const startsWithFleet = (step: object): boolean => 'fleet' in step;

/** Along each side, and into each corner. */
export const EDGE_FLEET: Fleet = [across(0, 0, 3), down(0, 9, 3), across(9, 7, 3), down(7, 0, 3)];

/** With that one, they put 0 and 9 in each coordinate of a ship, and give it each extreme size. */
export const EXTREME_FLEETS: readonly Fleet[] = [
  [down(0, 0, 2), across(0, 8, 2), down(8, 9, 2), across(9, 0, 2)],
  [across(0, 0, 1), down(0, 9, 1), across(9, 9, 1), down(9, 0, 1)],
  [across(9, 0, SIDE)],
  [down(0, 9, SIDE)],
];

/** End to end, side by side, end to side, and corner to corner. */
export const TOUCHING_FLEET: Fleet = [
  across(3, 1, 2),
  across(3, 3, 3),
  across(4, 1, 3),
  down(4, 5, 2),
  down(6, 5, 2),
  down(1, 6, 2),
];

export const OFF_BOARD: readonly Place[] = [
  [4, 10],
  [10, 4],
  [4, -1],
  [-1, 4],
  [10, 10],
  [-1, -1],
  ...[0, 9].flatMap((edge) =>
    [-1, 10].flatMap((beyond): Place[] => [
      [edge, beyond],
      [beyond, edge],
    ]),
  ),
];

const BYSTANDERS: Fleet = [across(1, 1, 2), down(7, 8, 2)];

/** A ship that runs over an edge by one cell, or starts beyond one: alone, and first or last of three. */
export const STRAY_FLEETS: readonly Fleet[] = [
  across(4, 8, 3),
  down(8, 4, 3),
  ...OFF_BOARD.slice(0, 4).flatMap((start) => [across(...start, 2), down(...start, 2)]),
  across(4, 10, 1),
  down(10, 4, 1),
  ...[0, 9].flatMap((edge) => [across(edge, 9, 2), down(9, edge, 2)]),
].flatMap((stray, index) => [[stray], index % 2 ? [stray, ...BYSTANDERS] : [...BYSTANDERS, stray]]);

/** Every way for two ships to meet, and then every pair in a fleet of four. */
export const OVERLAPPING_FLEETS: readonly Fleet[] = [
  ...[
    ...[2, 3, 4].flatMap((row) =>
      [3, 4, 5].map((column) => [across(4, 3, 3), down(row, column, 3)]),
    ),
    ...[across, down].flatMap((lie) => [
      [lie(4, 4, 3), lie(4, 4, 3)],
      [lie(3, 3, 3), lie(...placesOf(lie(3, 3, 3))[2]!, 2)],
      [lie(3, 3, 4), lie(...placesOf(lie(3, 3, 4))[1]!, 2)],
    ]),
    [across(0, 0, 2), down(0, 0, 2)],
    [across(9, 8, 2), down(8, 9, 2)],
  ].flatMap(ordersOf),
  ...[0, 1, 2].flatMap((first) =>
    [1, 2, 3]
      .filter((second) => second > first)
      .map((second) =>
        BYSTANDERS.toSpliced(first, 0, across(4, 3, 3)).toSpliced(second, 0, down(3, 4, 3)),
      ),
  ),
];

export function randomPlace(random: Random): Place {
  return [random.below(SIDE), random.below(SIDE)];
}

export function randomFleet(
  random: Random,
  sizes: readonly number[],
  { touching = 'allowed' as Touching, lies = [across, down] } = {},
): Fleet {
  let fleet: Fleet = [];
  for (let tries = 1; fleet.length < sizes.length; tries++) {
    const more = [...fleet, pick(lies, random)(...randomPlace(random), sizes[fleet.length]!)];
    if (lay(more, touching)) fleet = more;
    // The ships so far may have left no room.
    else if (tries % 1000 === 0) fleet = [];
  }
  return shuffled(fleet, random);
}

/** Every cell of the fleet and some others, once each, ending with the shot that wins. */
export function randomShots(random: Random, fleet: Fleet, others: number): ShotStep[] {
  const [last, ...cells] = shuffled(fleet.flatMap(placesOf), random);
  const places = [...cells, ...Array.from({ length: others }, () => randomPlace(random))];
  const distinct = new Map(places.map((place) => [`${place}`, place]));
  distinct.delete(`${last}`);
  return shotsAt([...shuffled([...distinct.values()], random), last!]);
}

/** The step with one ship fewer. */
export function smallerFleets<Step extends object>(step: Step | FleetStep): FleetStep[] {
  if (!('fleet' in step) || step.fleet.length < 2) return [];
  return withoutEach(step.fleet).map((fleet) => ({ ...step, fleet }));
}
