import { other, type Seat } from '../../../core/seat.ts';
import {
  type Cell,
  cellNamed,
  columnOf,
  formatCell,
  rowOf,
} from '../../../games/battleship/cell.ts';
import { battleshipPresets } from '../../../games/battleship/presets.ts';
import type { BattleshipRules } from '../../../games/battleship/rules.ts';
import type { BattleshipTold, ShotView } from '../../../games/battleship/view.ts';
import type { BattleshipTurn } from '../../../games/catalog.ts';
import { type AdviceOn, MAX_MOMENTS, type Moment, sumOf } from '../../advice.ts';
import { analyseBoard, type BattleshipAnalysis } from '../counting/chances.ts';
import { gridAfter } from '../replay.ts';
import {
  AS_LIKELY,
  asLikelyPrice,
  estimatePrice,
  type Fault,
  playedPrice,
  type ShotPrice,
} from './price.ts';
import { volleysOf } from './volleys.ts';

/** A mistake costs more than so many of its standard errors, and so many shots. */
const MISTAKE = { errors: 2, shots: 0.25 };
/** As far as `bench/coach.ts rules` has shown the fitted prices to hold. */
const TRUSTED = { ships: 5, cells: 14 * 14, fleetApart: battleshipPresets.russian.fleet };
/** With the budget for each, this bounds the work of a review. */
const MAX_PLAYED = 60;

export interface ShotReason {
  readonly code: Fault;
  /** How many of the game's mistakes have this code, this one included. */
  readonly times: number;
  /** Of a hit, at the cell that was played and at the better one. */
  readonly chance: number;
  readonly betterChance: number;
  /** False if the chances are estimates. */
  readonly exact: boolean;
}

/** The rule under which shots have no price. */
export type Unpriced =
  'volleys' | 'open-boards' | 'one-hit-sinks' | 'unusual-fleet' | 'large-board';

export interface BattleshipAdvice extends AdviceOn<string, ShotReason> {
  readonly game: 'battleship';
  /** If this is given, there are no moves and no moments. */
  readonly unpriced: Unpriced | undefined;
}

export function whyUnpriced(rules: BattleshipRules): Unpriced | undefined {
  if (rules.openBoards) return 'open-boards';
  if (rules.sinks === 'first-hit') return 'one-hit-sinks';
  if (rules.shots !== 1) return 'volleys';
  const { fleet, rows, columns } = rules;
  const isUsual = fleet.length <= TRUSTED.ships && fleet.every(({ size }) => size > 1);
  const isApart = rules.touching === 'never' && sizesIn(fleet) === sizesIn(TRUSTED.fleetApart);
  if (!isUsual && !isApart) return 'unusual-fleet';
  return rows * columns > TRUSTED.cells ? 'large-board' : undefined;
}

function sizesIn(fleet: BattleshipRules['fleet']): string {
  return String(fleet.map(({ size }) => size).sort());
}

export function* coachShots(
  turn: BattleshipTurn,
  moves: readonly (BattleshipTold & { readonly ply: number })[],
  seat: Seat,
): Generator<BattleshipAdvice, BattleshipAdvice> {
  const { rules, view } = turn;
  const unpriced = whyUnpriced(rules);
  const plies = unpriced ? [] : volleysOf(turn, moves, seat).map(({ ply }) => ply);
  const shots = view.boards[other(seat)].shots.slice(0, plies.length);
  const steps = adviseOnShots(rules, shots, plies);
  for (;;) {
    const { done, value } = steps.next();
    const advice = { game: 'battleship', seat, unpriced, ...value } as const;
    if (done) return advice;
    yield advice;
  }
}

type ShotAdvice = Omit<AdviceOn<string, ShotReason>, 'seat'>;

/** Estimates every price at once, and then plays out what it can, from the last shot back. */
export function* adviseOnShots(
  rules: BattleshipRules,
  shots: readonly ShotView[],
  plies: readonly number[],
): Generator<ShotAdvice, ShotAdvice> {
  const cells = shots.map(({ cell }) => cellNamed(cell));
  const grids = shots.map((_, at) => gridAfter(rules, shots.slice(0, at)));
  const prices = grids.map((grid, at) => estimatePrice(grid, cells[at]!));
  const analyses: BattleshipAnalysis[] = [];

  function chancesOf(at: number, better: Cell): Omit<ShotReason, 'code' | 'times'> {
    analyses[at] ??= analyseBoard(rules, { ships: null, shots: shots.slice(0, at) });
    const { exact, chance } = analyses[at];
    const chanceAt = (cell: Cell): number => chance[rowOf(cell)]![columnOf(cell)]!;
    return { chance: chanceAt(cells[at]!), betterChance: chanceAt(better), exact };
  }

  function momentOf({
    at,
    cost,
    error,
    better,
    fault,
    times,
  }: Mistake): Moment<string, ShotReason> {
    const chances = chancesOf(at, better);
    const choice = { played: shots[at]!.cell, better: formatCell(better) };
    return { ply: plies[at]!, cost, error, ...choice, reason: { code: fault, times, ...chances } };
  }

  function adviceAt(progress: number): ShotAdvice {
    const moments = rankMistakes(prices).slice(0, MAX_MOMENTS).map(momentOf);
    const moves = prices.map((price, at) => {
      return { ply: plies[at]!, cost: price.cost, error: price.error, mistake: isMistake(price) };
    });
    return { progress, moves, lost: sumOf(prices), moments };
  }

  const doubtful = [...prices.keys()].filter((at) => prices[at]!.error > 0).slice(-MAX_PLAYED);
  for (const [done, at] of doubtful.reverse().entries()) {
    yield adviceAt(done / doubtful.length);
    prices[at] = playedPrice(grids[at]!, cells[at]!, prices[at]!) ?? prices[at]!;
  }
  // `hard`'s quick chances overlook the water that ships keep clear, so the solver checks them.
  for (const [at, price] of rules.touching === 'allowed' ? [] : prices.entries()) {
    if (price.error === 0 || !isMistake(price)) continue;
    const { chance, betterChance } = chancesOf(at, price.better);
    if (chance >= AS_LIKELY * betterChance) prices[at] = asLikelyPrice(price);
  }
  return adviceAt(1);
}

function isMistake({ cost, error, excused }: ShotPrice): boolean {
  return !excused && cost > Math.max(MISTAKE.errors * error, MISTAKE.shots);
}

interface Mistake extends ShotPrice {
  /** The shot's index. */
  readonly at: number;
  readonly times: number;
}

/**
 * The dearest of each fault comes before a second of any, so that one habit does not hide the
 * others. Faults go by what they cost in all.
 */
function rankMistakes(prices: readonly ShotPrice[]): Mistake[] {
  const mistakes = prices
    .map((price, at) => ({ ...price, at }))
    .filter(isMistake)
    .sort((a, b) => b.cost - a.cost);
  return [...new Set(mistakes.map(({ fault }) => fault))]
    .map((fault) => mistakes.filter((mistake) => mistake.fault === fault))
    .sort((a, b) => sumOf(b).cost - sumOf(a).cost)
    .flatMap((habit) => habit.map((mistake, rank) => ({ ...mistake, rank, times: habit.length })))
    .sort((a, b) => a.rank - b.rank)
    .filter((mistake, at, all) => all.findIndex((each) => teachAlike(each, mistake)) === at);
}

function teachAlike(one: ShotPrice, other: ShotPrice): boolean {
  return one.fault === other.fault && one.better === other.better;
}
