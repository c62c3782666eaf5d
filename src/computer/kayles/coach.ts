import type { Seat } from '../../core/seat.ts';
import type { KaylesTurn } from '../../games/catalog.ts';
import type { KaylesTold } from '../../games/kayles/game.ts';
import { type AdviceOn, MAX_MOMENTS, sumOf } from '../advice.ts';
import { explainWins, type KnockReason } from './reasons.ts';
import { judgeKnocks } from './review.ts';

export interface KaylesAdvice extends AdviceOn<readonly number[], KnockReason> {
  readonly game: 'kayles';
}

/** A move costs one won game or nothing, and the theory is exact, so there is nothing to refine. */
export function* coachKnocks(
  { rules }: KaylesTurn,
  played: readonly (KaylesTold & { readonly ply: number })[],
  seat: Seat,
): Generator<KaylesAdvice, KaylesAdvice> {
  const own = [...judgeKnocks(rules, played)].filter((move) => move.seat === seat);
  const moves = own.map(({ ply, threwWin }) => {
    return { ply, cost: threwWin ? 1 : 0, error: 0, mistake: threwWin };
  });
  // The last win that was thrown away mattered most, and was the easiest to see.
  const moments = own
    .filter(({ threwWin }) => threwWin)
    .slice(-MAX_MOMENTS)
    .reverse()
    .map(({ ply, row, knock }) => {
      const { pins, reason } = explainWins(row, rules.lastPin)[0]!;
      return { ply, cost: 1, error: 0, played: knock, better: pins, reason };
    });
  return { game: 'kayles', seat, progress: 1, moves, lost: sumOf(moves), moments };
}
