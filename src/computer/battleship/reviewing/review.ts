import { other, type Seat } from '../../../core/seat.ts';
import type { BattleshipTold, ShotView } from '../../../games/battleship/view.ts';
import type { BattleshipTurn } from '../../../games/catalog.ts';
import { analyseBoard, type BattleshipAnalysis } from '../counting/chances.ts';
import { type Judgement, judgeVolley, volleysOf } from './volleys.ts';

export interface ShotReview extends Judgement {
  readonly ply: number;
  readonly shot: ShotView;
  /** What the shooter could know. The shots of one volley share it. */
  readonly before: BattleshipAnalysis;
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
  turn: BattleshipTurn,
  moves: readonly (BattleshipTold & { readonly ply: number })[],
  seat: Seat,
): Generator<number, BattleshipReview> {
  const { rules, view } = turn;
  const volleys = volleysOf(turn, moves, seat);
  const { ships } = view.boards[other(seat)];
  const shots: ShotReview[] = [];
  let hits = 0;
  let expectedHits = 0;
  let variance = 0;
  for (const [index, volley] of volleys.entries()) {
    const before = analyseBoard(rules, { ships, shots: shots.map(({ shot }) => shot) });
    for (const [place, judgement] of judgeVolley(before, volley).entries()) {
      const shot = volley.shots[place]!;
      // Where one hit sinks a ship, an earlier shot of the volley may leave this one nothing to hit.
      const chance = shot.result === 'repeat' ? 0 : judgement.chance;
      if (shot.result === 'hit' || shot.result === 'sunk') hits++;
      expectedHits += chance;
      variance += chance * (1 - chance);
      shots.push({ ...judgement, ply: volley.ply, shot, before, hits, expectedHits });
    }
    yield (index + 1) / volleys.length;
  }
  const luck = { surplus: hits - expectedHits, deviation: Math.sqrt(variance) };
  return { game: 'battleship', seat, shots, luck };
}
