import { other, type Seat } from '../../core/seat.ts';
import { cellNamed, columnOf, rowOf } from '../../games/battleship/cell.ts';
import type { BattleshipTold, ShotView } from '../../games/battleship/view.ts';
import type { BattleshipTurn } from '../../games/catalog.ts';
import { analyseBoard, type BattleshipAnalysis } from './chances.ts';

export interface ShotReview {
  readonly ply: number;
  readonly shot: ShotView;
  /** What the shooter could know. The shots of one volley share it. */
  readonly before: BattleshipAnalysis;
  readonly chance: number;
  /** The highest chance of any cell that the volley had not already named. */
  readonly best: number;
  /** Up to and including this shot. */
  readonly hits: number;
  readonly expectedHits: number;
}

export interface BattleshipReview {
  readonly game: 'battleship';
  readonly seat: Seat;
  readonly shots: readonly ShotReview[];
  readonly luck: {
    /** Hits less expected hits. */
    readonly surplus: number;
    /** The standard deviation of the surplus, taking the shots of a volley as independent. */
    readonly deviation: number;
  };
}

export function* reviewShots(
  { rules, view }: BattleshipTurn,
  moves: readonly (BattleshipTold & { readonly ply: number })[],
  seat: Seat,
): Generator<number, BattleshipReview> {
  const volleys = moves.flatMap((move) => (move.seat === seat && 'shots' in move ? [move] : []));
  const { ships } = view.boards[other(seat)];
  const shots: ShotReview[] = [];
  let hits = 0;
  let expectedHits = 0;
  let variance = 0;
  for (const [index, volley] of volleys.entries()) {
    const before = analyseBoard(rules, { ships, shots: shots.map(({ shot }) => shot) });
    const unnamed = before.chance.flat();
    for (const shot of volley.shots) {
      const cell = cellNamed(shot.cell);
      const at = rowOf(cell) * rules.columns + columnOf(cell);
      const best = Math.max(...unnamed);
      const chance = shot.result === 'repeat' ? 0 : unnamed[at]!;
      unnamed[at] = 0;
      if (shot.result === 'hit' || shot.result === 'sunk') hits++;
      expectedHits += chance;
      variance += chance * (1 - chance);
      shots.push({ ply: volley.ply, shot, before, chance, best, hits, expectedHits });
    }
    yield (index + 1) / volleys.length;
  }
  const luck = { surplus: hits - expectedHits, deviation: Math.sqrt(variance) };
  return { game: 'battleship', seat, shots, luck };
}
