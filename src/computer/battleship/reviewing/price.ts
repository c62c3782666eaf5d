// A shot's price is how many more shots the game is expected to last than if `hard` had chosen it,
// with `hard` playing on in both cases. Over a game, such prices add up to the shots that a player
// needs more than `hard`, with the luck left out.
//
// A price is at most 1, and two games played on from neighbouring cells differ by about 5 shots, so
// sampling would take thousands of games for each move. So where the layouts are few, every one of
// them is played. Elsewhere the price is a formula, fitted to over a million such games beforehand.
import type { Cell } from '../../../games/battleship/cell.ts';
import type { Price } from '../../advice.ts';
import { Explainer } from '../counting/explanations.ts';
import type { Placement } from '../geometry.ts';
import { expectationOf } from '../opponent/memory.ts';
import { weighPlacements } from '../opponent/weigh-placements.ts';
import { bestOf, scorerOf, tieOn } from '../shooting/cell-scorer.ts';
import { listLayouts } from '../shooting/list-layouts.ts';
import { hasFewLayouts, MAX_LAYOUTS, thriftyPolicy } from '../shooting/look-ahead.ts';
import { Playouts } from '../shooting/playouts.ts';
import { TargetGrid } from '../target-grid.ts';
import { SHORTFALL_COSTS } from './fitted-costs.ts';
import { Outlook, SURE } from './outlook.ts';

/** How far each method is from the truth. `bench/coach.ts errors` measures both. */
const ERROR = { fitted: (cost: number): number => 0.1 + 0.2 * cost, played: 0.08 };
const MAX_PLAYING_STEPS = 20_000_000;
const MAX_EXPLAINING_STEPS = 20_000;
/** A cell with this share of the best score is the best against nobody's fleets. */
const HOPELESS = 0.2;
/** A cell with this share of the best score, sure hits aside, is a good one to go on with. */
const GOOD = 0.8;

/** A cell with this share of another's chance is about as likely. */
export const AS_LIKELY = 0.8;

const FREE: Price = { cost: 0, error: 0 };
const WASTED: Price = { cost: 1, error: 0 };

/** Why `better` was better. docs/coach.md says what each means. */
export type Fault =
  | 'repeat'
  | 'no-ship-fits'
  | 'left-wounded'
  | 'wrong-follow-up'
  | 'off-pattern'
  | 'less-likely'
  | 'tells-less';

export interface ShotPrice extends Price {
  readonly better: Cell;
  readonly fault: Fault;
  /** Whatever it costs, it is no mistake: a good shot that left a sure hit for later, for one. */
  readonly excused?: boolean;
}

/** The quick price. Where its error is 0, there is nothing to refine. */
export function estimatePrice(known: TargetGrid, cell: Cell): ShotPrice {
  const { grid, pending } = withKnownShipsSunk(known);
  if (pending.includes(cell)) return { ...FREE, better: cell, fault: 'tells-less' };
  const outlook = new Outlook(grid.afloat.some((ships) => ships > 0) ? grid : known);
  const better = outlook.best;
  if (outlook.scores[cell] === 0) {
    const fault = known.spent[cell] ? 'repeat' : 'no-ship-fits';
    return { ...WASTED, better: pending[0] ?? better, fault };
  }
  const fault = faultOf(outlook, cell);
  const isSure = outlook.followUp[cell]! >= SURE;
  const mayBeBest = outlook.scores[cell]! > HOPELESS * outlook.scores[better]!;
  if (isSure || (mayBeBest && isSound(grid, cell))) return { ...FREE, better, fault };
  const sum = outlook
    .shortfalls(cell)
    .reduce((all, shortfall, at) => all + shortfall * SHORTFALL_COSTS[at]!, 0);
  const cost = Math.min(1, Math.max(0, sum));
  const excused =
    putsOffSureHit(outlook, cell) ||
    (pending.length > 0 && putsOffSureHit(new Outlook(known), cell));
  return { cost, error: ERROR.fitted(cost), better, fault, excused };
}

/** The price against every layout, which is below 0 if the shot beats `hard`'s. */
export function playedPrice(
  known: TargetGrid,
  cell: Cell,
  quick: ShotPrice,
): ShotPrice | undefined {
  const { grid } = withKnownShipsSunk(known);
  const layouts = hasFewLayouts(grid) ? listLayouts(grid, MAX_LAYOUTS) : undefined;
  if (!layouts) return undefined;
  const hit = layouts.filter(({ ships }) => ships.some(({ cells }) => cells.includes(cell))).length;
  if (hit === layouts.length) return { ...quick, ...FREE };
  if (hit === 0) return { ...WASTED, better: quick.better, fault: 'no-ship-fits' };
  const { geometry } = grid;
  const playouts = new Playouts(geometry, thriftyPolicy(geometry.cells, MAX_PLAYING_STEPS));
  const extra = playouts.misses(grid, layouts, cell) - playouts.misses(grid, layouts, quick.better);
  if (!Number.isFinite(extra)) return undefined;
  return { ...quick, cost: Math.min(1, extra / layouts.length), error: ERROR.played };
}

/**
 * The price of a shot that the solver finds about as likely to hit as the better one. The formula
 * blamed it for a chance that it did not lack, and only playing it out shows that it told less.
 */
export function asLikelyPrice(price: ShotPrice): ShotPrice {
  if (price.fault === 'off-pattern' || price.fault === 'tells-less') return price;
  return { ...price, fault: 'tells-less', excused: price.excused || price.error !== ERROR.played };
}

/**
 * A shooter cannot know whether a fleet was placed at random or by a person, so the best shot
 * against either is beyond reproach.
 */
function isSound(grid: TargetGrid, cell: Cell): boolean {
  return (
    isBest(grid, cell) || isBest(weighPlacements(grid, expectationOf(grid.geometry, [])), cell)
  );
}

function isBest(grid: TargetGrid, cell: Cell): boolean {
  const scores = scorerOf(grid.geometry).aim(grid);
  return scores[cell]! * tieOn(grid) >= scores[bestOf(grid.geometry.cells, scores)!]!;
}

function putsOffSureHit({ scores, followUp }: Outlook, cell: Cell): boolean {
  const unsure = scores.filter((_, each) => followUp[each]! < SURE);
  return unsure.length < scores.length && scores[cell]! >= GOOD * Math.max(...unsure);
}

/** The shares only choose the words, so they need be no finer than this. */
function faultOf({ best, chance, followUp, offPattern }: Outlook, cell: Cell): Fault {
  if (followUp[best]! > 0.2 && followUp[cell]! < AS_LIKELY * followUp[best]!) {
    if (followUp[cell]! > 0) return 'wrong-follow-up';
    // Putting off a sure hit is no fault in itself.
    if (followUp[best]! < SURE) return 'left-wounded';
  }
  if (chance[cell]! < 0.5 * chance[best]!) return 'less-likely';
  if (offPattern[cell]! - offPattern[best]! > 0.5) return 'off-pattern';
  return chance[cell]! < AS_LIKELY * chance[best]! ? 'less-likely' : 'tells-less';
}

/**
 * A ship whose place is known has nothing left to tell, so its `pending` hits can be taken at any
 * time. Any other shot is judged as if they had been.
 */
function withKnownShipsSunk(known: TargetGrid): { grid: TargetGrid; pending: Cell[] } {
  const { geometry, doubts } = known;
  const explainer = new Explainer();
  let certain: Placement[] | undefined;
  const total = explainer.explain(
    known,
    MAX_EXPLAINING_STEPS,
    new Float64Array(geometry.span),
    () => {
      const afloat = explainer.laid.slice(doubts.length);
      certain = certain?.filter((ship) => afloat.includes(ship)) ?? afloat;
      return 1;
    },
  );
  const grid = new TargetGrid(geometry, known);
  const pending: Cell[] = [];
  for (const ship of total ? certain! : []) {
    const intact = ship.cells.filter((cell) => !grid.spent[cell]);
    for (const cell of intact.slice(1)) grid.hit(cell, ship.kind);
    grid.sink(intact[0]!, ship.kind, ship);
    pending.push(...intact);
  }
  return { grid, pending };
}
