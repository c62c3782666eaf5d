import { type Random, seeded, shuffled } from '../../../core/random.ts';
import { other } from '../../../core/seat.ts';
import { type Cell, cellNamed, formatCell, MAX_SIDE } from '../../../games/battleship/cell.ts';
import type { ShipView } from '../../../games/battleship/view.ts';
import type { BattleshipTurn } from '../../../games/catalog.ts';
import type { Player } from '../../game-computer.ts';
import { expectationOf } from '../opponent/memory.ts';
import { weighPlacements } from '../opponent/weigh-placements.ts';
import { gridAfter } from '../replay.ts';
import { IMPOSSIBLE, type TargetGrid } from '../target-grid.ts';
import { bestOf, scorerOf, tieOn } from './cell-scorer.ts';
import { rankHuntAndTarget } from './hunt-and-target.ts';
import { hasFewLayouts, lookAhead } from './look-ahead.ts';
import { drawFirstShot, drawTieOrder } from './variety.ts';

export function chooseVolley(turn: BattleshipTurn, { you, level, seed, seen }: Player): string[] {
  const { rules, view } = turn;
  const { ships, shots } = view.boards[other(you)];
  const grid = gridAfter(rules, shots);
  const random = seeded(seed, you);
  const inPlainSight = rules.openBoards && ships;
  if (!inPlainSight && (level === 'hard' || level === 'expert')) {
    const order = drawTieOrder(grid.geometry, random);
    const aim = { size: view.volley, order, opening: shots.length === 0 ? random : undefined };
    const cells = level === 'hard' ? aimByScore(grid, aim) : aimAsExpert(grid, aim, seen);
    return cells.map(formatCell);
  }
  const unspent = grid.geometry.cells.filter((cell) => !grid.spent[cell]);
  const cells = shuffled(unspent, seeded(seed, you, shots.length));
  if (level !== 'easy') {
    const ranks = inPlainSight
      ? rankInPlainSight(grid, ships)
      : rankHuntAndTarget(grid, random.below(MAX_SIDE));
    cells.sort((a, b) => ranks[b]! - ranks[a]!);
  }
  return cells.slice(0, view.volley).map(formatCell);
}

export interface Aim {
  /** The shots in the volley. */
  readonly size: number;
  /** Breaks ties. */
  readonly order: readonly Cell[];
  /** Present for the first volley, whose first cell it draws. */
  readonly opening: Random | undefined;
}

function aimAsExpert(grid: TargetGrid, aim: Aim, seen: readonly unknown[]): Cell[] {
  const weighed = weighPlacements(grid, expectationOf(grid.geometry, seen));
  const looksAhead = aim.size === 1 && !aim.opening && hasFewLayouts(grid);
  const cell = looksAhead ? lookAhead(weighed, aim.order) : undefined;
  return cell === undefined ? aimByScore(weighed, aim) : [cell];
}

export function aimByScore(grid: TargetGrid, aim: Aim): Cell[] {
  const { size, order, opening } = aim;
  const scores = scoresFor(grid, size);
  const first = opening ? drawFirstShot(grid, scores, opening) : bestOf(order, scores, tieOn(grid));
  if (first === undefined) throw new Error(IMPOSSIBLE);
  return size > 1 ? fillVolley(grid, first, scores.slice(), aim) : [first];
}

/** `expert`'s shots share the work of one, which keeps a large volley among many ships quick. */
function scoresFor(grid: TargetGrid, volley: number): Float64Array {
  return scorerOf(grid.geometry).aim(grid, grid.isWeighed ? 1 / volley : 1);
}

/** The ship nearest to sinking goes first, because a sinking may shrink the other's volleys. */
function rankInPlainSight(grid: TargetGrid, ships: readonly ShipView[]): Float64Array {
  const ranks = new Float64Array(grid.geometry.span);
  const intact = ships
    .map(({ cells }) => cells.map(cellNamed).filter((cell) => !grid.spent[cell]))
    .sort((a, b) => b.length - a.length);
  const oneHitSinks = grid.geometry.rules.sinks === 'first-hit';
  for (const [order, cells] of intact.entries()) {
    for (const cell of cells) ranks[cell] = oneHitSinks && cell !== cells[0] ? 0.5 : order + 1;
  }
  return ranks;
}

/** A shot with a higher score than this is not expected to miss. */
const LIKELY = 0.8;

/** Aims each shot as if the doubtful ones before it had missed, which spreads a volley out. */
function fillVolley(
  grid: TargetGrid,
  first: Cell,
  known: Float64Array,
  { size, order }: Aim,
): Cell[] {
  const volley = [first];
  let left = order.filter((cell) => !grid.spent[cell]);
  let scores: Float64Array = known;
  while (volley.length < size) {
    const last = volley.at(-1)!;
    left = left.filter((cell) => cell !== last);
    if (scores[last]! <= LIKELY) {
      grid.miss(last);
      scores = scoresFor(grid, size);
    }
    const possible = left.filter((cell) => known[cell]! > 0);
    volley.push(bestOf(possible, scores, tieOn(grid)) ?? bestOf(possible, known) ?? left[0]!);
  }
  return volley;
}
