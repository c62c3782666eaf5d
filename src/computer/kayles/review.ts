import { unwrap } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import type { KaylesTurn } from '../../games/catalog.ts';
import type { KaylesTold } from '../../games/kayles/game.ts';
import { knock, type Row, rowOf } from '../../games/kayles/row.ts';
import { analyseRow, type KaylesAnalysis, Position } from './theory.ts';

export interface KnockReview {
  readonly ply: number;
  readonly seat: Seat;
  readonly knock: readonly number[];
  /** As it stood before the move. */
  readonly row: Row;
  readonly before: KaylesAnalysis;
  /** The mover stood to win before the move, and to lose after it. */
  readonly threwWin: boolean;
}

export interface KaylesReview {
  readonly game: 'kayles';
  readonly seat: Seat;
  /** The moves of both seats. */
  readonly moves: readonly KnockReview[];
  /** The last move that threw a win away, which decided the game. */
  readonly decisive: KnockReview | undefined;
}

export function* reviewKnocks(
  { rules }: KaylesTurn,
  played: readonly (KaylesTold & { readonly ply: number })[],
  seat: Seat,
): Generator<number, KaylesReview> {
  const moves: KnockReview[] = [];
  for (const move of judgeKnocks(rules, played)) yield moves.push(move) / played.length;
  return { game: 'kayles', seat, moves, decisive: moves.findLast(({ threwWin }) => threwWin) };
}

export function* judgeKnocks(
  rules: KaylesTurn['rules'],
  played: readonly (KaylesTold & { readonly ply: number })[],
): Generator<KnockReview> {
  let row = rowOf(rules.pins, rules.down);
  for (const { ply, seat, move } of played) {
    const before = analyseRow(row, rules.lastPin);
    const after = unwrap(knock(row, move.knock));
    const threwWin = before.winning && new Position(after, rules.lastPin).moverWins;
    yield { ply, seat, knock: move.knock, row, before, threwWin };
    row = after;
  }
}
