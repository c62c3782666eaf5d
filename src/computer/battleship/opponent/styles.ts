// The ways of hiding a fleet that `expert` reckons with. weigh-placements.ts says how it uses them.
//
// A game lasts about as long as the search for the smallest ship. So each style is cautious about
// that ship: wherever a style is sure that it is not, a player could safely put it.
import type { Cell, Size } from '../../../games/battleship/cell.ts';
import { PEOPLE } from '../fitted.ts';
import { cellProduct, type Position } from '../position.ts';

/** One place for a ship. */
export interface Spot extends Position {
  readonly rules: Size;
  readonly cells: readonly Cell[];
}

/** A weight above 0 for each of the places of one ship. */
type Weigh = (spots: readonly Spot[], isSmallest: boolean) => readonly number[];

export interface Style {
  /** How likely a stranger is to have this style, against the others. */
  readonly prior: number;
  /** How far to count on it once earlier fleets have shown it, which may have been bait. */
  readonly trust: number;
  /** Multiplies the weight of a place that touches another ship, even at a corner. 1 if absent. */
  readonly touching?: number;
  readonly weigh: Weigh;
}

/** With powers of 1, as people place a ship. With powers of 0, uniformly. */
function towardsPeople(powerForSmallest: number, powerForOthers: number): Weigh {
  return (spots, isSmallest) =>
    spots.map(
      ({ rules, cells }) =>
        cellProduct(PEOPLE, rules, cells) ** (isSmallest ? powerForSmallest : powerForOthers),
    );
}

/** Against this, people's fleets and uniform ones last equally long, and no place is much safer. */
const balanced = towardsPeople(0.75, 0.35);

/** Uniform, but for just enough weight on the edges and corners that they are not searched last. */
const nearlyUniform: Weigh = (spots, isSmallest) =>
  spots.map(({ side, end }) => {
    if (!isSmallest || side > 0) return 1;
    return end === 0 ? 1.5 : 1.1;
  });

type Rule = (spot: Spot) => boolean;

/** How often a ship breaks its fleet's rule, and lies wherever a stranger's might. */
const STRAYS = { smallest: 0.25, others: 0.04 };
const TRUST_IN_A_RULE = 0.15;

function following(rule: Rule, prior: number, strays = STRAYS): Style {
  const weigh: Weigh = (spots, isSmallest) => {
    const obeys = spots.map(rule);
    const obeying = obeys.filter(Boolean).length;
    const stray = isSmallest ? strays.smallest : strays.others;
    const anywhere = balanced(spots, isSmallest);
    const total = anywhere.reduce((a, b) => a + b);
    return obeys.map(
      (does, at) => (stray * anywhere[at]!) / total + (does ? (1 - stray) / obeying : 0),
    );
  };
  return { prior, trust: TRUST_IN_A_RULE, weigh };
}

const THIRDS = [-0.5, 0, 0.5];
const isNear = (middle: number, third: number): boolean => Math.abs(middle - third) < 0.45;

/** Rules that few players follow. Each costs next to nothing until the wrecks point to it. */
const RARE_RULES: readonly Rule[] = [
  // Rings, the water inside them, and the corners.
  ({ side }) => side <= 1,
  ({ side, end }) => side === 1 && end >= 1,
  ({ side, end }) => side >= 1 && end >= 1,
  ({ x, y }) => Math.abs(x) < 0.5 && Math.abs(y) < 0.5,
  ({ side, end }) => side + end <= 1,
  // Halves, bands through the middle, and nine overlapping quarters.
  ...THIRDS.flatMap((third): Rule[] => [
    ({ x }) => isNear(x, third),
    ({ y }) => isNear(y, third),
    ...THIRDS.map(
      (other): Rule =>
        ({ x, y }) =>
          isNear(x, third) && isNear(y, other),
    ),
  ]),
  // The diagonals.
  ({ x, y }) => Math.abs(x - y) < 0.35,
  ({ x, y }) => Math.abs(x + y) < 0.35,
  // One direction, on any line or on every other.
  ({ height }) => height === 1,
  ({ width }) => width === 1,
  ...[0, 1].flatMap((odd): Rule[] => [
    ({ height, gaps }) => height === 1 && gaps[0] % 2 === odd,
    ({ width, gaps }) => width === 1 && gaps[2] % 2 === odd,
  ]),
];

export const STYLES: readonly Style[] = [
  // What a stranger is met with is a compromise, and nobody's own style to be learnt.
  { prior: 0.85, trust: 0, weigh: balanced },
  { prior: 0.01, trust: 1, weigh: nearlyUniform },
  { prior: 0.01, trust: 0.3, weigh: towardsPeople(1, 1) },
  { prior: 0.045, trust: 0.3, weigh: balanced, touching: 0.1 },
  { prior: 0.01, trust: TRUST_IN_A_RULE, weigh: balanced, touching: 10 },
  following(({ side }) => side === 0, 0.018),
  following(({ side, end }) => side === 0 || end === 0, 0.003),
  following(({ side, end }) => side + end === 0, 0.0005, { smallest: 0.3, others: 1 }),
  // Most of these leave the edges for last, which makes them the best bait.
  ...RARE_RULES.map((rule) => ({
    ...following(rule, 0.0015, { ...STRAYS, smallest: 0.75 }),
    trust: 0.03,
  })),
];
