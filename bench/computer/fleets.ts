// Rules of placing. Each is a habit that people have, taken to its extreme.
import { chooseFleet, hidingWeight } from '../../src/computer/battleship/choose-fleet.ts';
import { PEOPLE, PEOPLE_APART } from '../../src/computer/battleship/fitted.ts';
import type { Spot } from '../../src/computer/battleship/opponent/styles.ts';
import { unwrap } from '../../src/core/result.ts';
import { type Cell, columnOf, rowOf } from '../../src/games/battleship/cell.ts';
import { parseEnds } from '../../src/games/battleship/fleet.ts';
import { type Layout, randomLayout } from '../../src/games/battleship/layouts.ts';
import { byCellWeights } from './people.ts';
import {
  bestOfDraws,
  byAnyOf,
  byLiking,
  type Liking,
  type Placer,
  such,
  withLiking,
} from './placing.ts';

type Test = (spot: Spot) => boolean;

const anywhere: Test = () => true;
const alongEdge: Test = ({ side }) => side === 0;
const touchesEdge: Test = ({ gaps }) => gaps.includes(0);
const inCorner: Test = ({ side, end }) => side + end === 0;
const inCentre: Test = ({ gaps }) => Math.min(...gaps) >= 2;
const isOnDiagonal = (cell: Cell): boolean =>
  rowOf(cell) === columnOf(cell) || rowOf(cell) + columnOf(cell) === 9;
const SIDES = [0, 1, 2, 3];
const CORNERS = [
  [0, 2],
  [0, 3],
  [1, 2],
  [1, 3],
] as const;
const inHalf =
  (side: number): Test =>
  ({ gaps }) =>
    gaps[side]! >= 5;

/** The last ship of the fleet, which is a smallest, follows one rule and the others another. */
function smallest(own: Test, others: Test = anywhere): Liking {
  return (spot, ship, { fleet }) => (ship === fleet.length - 1 ? own : others)(spot);
}

function distance(some: readonly Cell[], others: readonly Cell[]): number {
  const between = (a: Cell, b: Cell): number =>
    Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b));
  return Math.min(...some.flatMap((a) => others.map((b) => between(a, b))));
}

/** For each ship, the distance to the nearest other. */
function spacing(layout: Layout): number[] {
  return layout.map((ship, at) => distance(ship, layout.toSpliced(at, 1).flat()));
}

const clustered = byAnyOf(
  Array.from({ length: 36 }, (_, at): Liking => {
    const [top, left] = [Math.floor(at / 6), at % 6];
    return ({ gaps }) => [top, 5 - top, left, 5 - left].every((gap, side) => gaps[side]! >= gap);
  }),
);

export const uniform = withLiking(randomLayout, anywhere);
export const likePeople = byCellWeights(PEOPLE);

export const byExpert = withLiking(
  (rules, random) => {
    const player = { you: 1, level: 'expert', seed: random.below(2 ** 30), seen: [] } as const;
    return chooseFleet(rules, player).map((ends) => unwrap(parseEnds(ends, rules)));
  },
  ({ rules, cells }) => hidingWeight(rules, cells),
);

/** These suit any fleet of the presets on a board of 10×10. */
export const MAIN = {
  uniform,
  'like people': likePeople,
  'like people, never touching': byCellWeights(PEOPLE_APART, 'never'),
  'every ship along an edge': byLiking(alongEdge),
  'every ship touching an edge': byLiking(touchesEdge),
  'a smallest ship in a corner': byLiking(smallest(inCorner)),
} satisfies Record<string, Placer>;

/** The priors of the styles were chosen with an eye on `MAIN` and on these. */
export const TUNED = {
  'like people, touching fleets thrown out': byCellWeights(PEOPLE, 'never'),
  'never touching': byLiking(anywhere, { touching: 'never' }),
  'the 2-ship along an edge': byLiking(smallest(alongEdge)),
  'the 2-ship in the centre': byLiking(smallest(inCentre)),
  'the 2-ship touching another': such(randomLayout, (layout) => spacing(layout).at(-1) === 1),
  'along the edges, but the 2-ship in the centre': byLiking(smallest(inCentre, alongEdge)),
  'in the centre, but the 2-ship in a corner': byLiking(smallest(inCorner, inCentre)),
  'no ship touching an edge': byLiking((spot) => !touchesEdge(spot)),
  'all in the centre': byLiking(inCentre),
  'all in one half': byAnyOf(SIDES.map(inHalf)),
  'all one ring in from the edge': byLiking(({ side, end }) => side === 1 && end >= 1),
  'in a 5×5 cluster': clustered,
  'the 2-ship one ring in from the edge': byLiking(
    smallest(({ side, end }) => Math.min(side, end) === 1),
  ),
  'the 2-ship with its end on an edge': byLiking(
    smallest(({ side, end }) => side > 0 && end === 0),
  ),
  'the 2-ship in the middle of an edge': byLiking(
    smallest(({ side, end }) => side === 0 && end >= 3),
  ),
  'the 2-ship on the four central cells': byLiking(smallest(({ side, end }) => side + end === 8)),
  'the 2-ship along an edge, the rest off it': byLiking(
    smallest(alongEdge, (spot) => !touchesEdge(spot)),
  ),
  'along the edges, but the 2-ship anywhere': byLiking(smallest(anywhere, alongEdge)),
  'never touching, but for the 2-ship': such(
    randomLayout,
    (layout) => spacing(layout).at(-1) === 1 && Math.min(...spacing(layout.slice(0, -1))) > 2,
  ),
  'all in one quarter': byAnyOf(
    CORNERS.map((sides) => (spot) => sides.every((side) => inHalf(side)(spot))),
  ),
  'all horizontal': byLiking(({ height }) => height === 1),
  'on alternate rows': byLiking(({ height, gaps }) => height === 1 && gaps[0] % 2 === 0),
  'side by side in adjacent rows': byAnyOf(
    [0, 1, 2, 3, 4, 5].map(
      (top) =>
        ({ height, gaps }, ship) =>
          height === 1 && gaps[0] === top + ship,
    ),
  ),
  'every ship on a diagonal': byLiking(({ cells }) => cells.some(isOnDiagonal)),
  'one in each corner, the 2-ship anywhere': byLiking(smallest(anywhere, inCorner)),
  'one in each corner, the 5-ship anywhere': byLiking((spot, ship) => ship === 0 || inCorner(spot)),
  'every ship touching another': such(randomLayout, (layout) => Math.max(...spacing(layout)) === 1),
  'spread far apart': bestOfDraws(randomLayout, 40, (layout) => Math.min(...spacing(layout))),
  'on the least likely cells': bestOfDraws(randomLayout, 40, (layout) =>
    layout
      .flat()
      .reduce((sum, cell) => sum + Math.hypot(rowOf(cell) - 4.5, columnOf(cell) - 4.5), 0),
  ),
  'the three small ships touching an edge': byLiking(
    (spot) => spot.cells.length > 3 || touchesEdge(spot),
  ),
  'in one half, but the 2-ship in the other': byAnyOf(
    SIDES.map((side) => smallest(inHalf(side ^ 1), inHalf(side))),
  ),
} satisfies Record<string, Placer>;

/** No number was chosen with an eye on these. */
export const HELD_OUT = {
  'all along two opposite edges': byAnyOf(
    [0, 2].map(
      (edge) => (spot) => alongEdge(spot) && spot.gaps[edge]! * spot.gaps[edge + 1]! === 0,
    ),
  ),
  'the two large ships along an edge, the rest in the centre': byLiking((spot, ship) =>
    ship < 2 ? alongEdge(spot) : inCentre(spot),
  ),
  'the 5-ship in a corner': byLiking((spot, ship) => ship > 0 || inCorner(spot)),
  'every ship pointing at an edge that it touches': byLiking(
    ({ side, end }) => side > 0 && end === 0,
  ),
  'the large ships across, the small ones down': byLiking(
    ({ height }, ship) => ship < 2 === (height === 1),
  ),
  'all on the third ring from the edge': byLiking(({ side, end }) => side === 2 && end >= 2),
  'none on either diagonal': byLiking(({ cells }) => !cells.some(isOnDiagonal)),
  'only the 5-ship on the two middle rows or columns': byLiking(
    ({ cells }, ship) =>
      ship === 0 ||
      cells.flatMap((cell) => [rowOf(cell), columnOf(cell)]).every((line) => line < 4 || line > 5),
  ),
  'every ship starting on a dark square': byLiking(({ gaps }) => (gaps[0] + gaps[2]) % 2 === 0),
  'all in one triangle': byLiking(({ cells }) =>
    cells.every((cell) => rowOf(cell) >= columnOf(cell)),
  ),
  'the 2-ship touching the 5-ship': such(
    randomLayout,
    (layout) => distance(layout[0]!, layout[4]!) === 1,
  ),
  'the 2-ship far from all the others': such(
    randomLayout,
    (layout) => spacing(layout).at(-1)! >= 5,
  ),
} satisfies Record<string, Placer>;
