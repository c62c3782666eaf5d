import { gridAfter } from '../../src/computer/battleship/replay.ts';
import { Outlook, SURE } from '../../src/computer/battleship/reviewing/outlook.ts';
import { bestOf, scorerOf } from '../../src/computer/battleship/shooting/cell-scorer.ts';
import { pick, seeded } from '../../src/core/random.ts';
import { type Cell, columnOf, formatCell, rowOf } from '../../src/games/battleship/cell.ts';
import { type Shooter, shotsIn } from '../computer/range.ts';

function areNeighbours(one: Cell, other: Cell): boolean {
  return Math.abs(rowOf(one) - rowOf(other)) + Math.abs(columnOf(one) - columnOf(other)) === 1;
}

/** Fires beside a hit on a ship afloat, or else anywhere. */
export const hunter: Shooter = (turn, seed) => {
  const shots = shotsIn(turn);
  const { geometry, spent, hits } = gridAfter(turn.rules, shots);
  const unspent = geometry.cells.filter((cell) => !spent[cell]);
  const beside = unspent.filter((cell) => hits.some((hit) => areNeighbours(hit, cell)));
  return [formatCell(pick(beside.length > 0 ? beside : unspent, seeded(seed, shots.length)))];
};

/** Takes the best of a few cells drawn at random, so it often leaves a wounded ship for later. */
export function glancing(cells: number): Shooter {
  return (turn, seed) => {
    const shots = shotsIn(turn);
    const grid = gridAfter(turn.rules, shots);
    const scores = scorerOf(grid.geometry).aim(grid);
    const unspent = grid.geometry.cells.filter((cell) => !grid.spent[cell]);
    const random = seeded(seed, shots.length);
    const seen = Array.from({ length: cells }, () => pick(unspent, random));
    return [formatCell(seen.reduce((best, cell) => (scores[cell]! > scores[best]! ? cell : best)))];
  };
}

/** Plays as `hard`, but leaves each sure hit until no other cell may hold a ship. */
export const dawdler: Shooter = (turn) => {
  const grid = gridAfter(turn.rules, shotsIn(turn));
  const { best, scores, followUp } = new Outlook(grid);
  const unsure = grid.geometry.cells.filter((cell) => followUp[cell]! < SURE);
  return [formatCell(bestOf(unsure, scores) ?? best)];
};
