import type { KaylesAnalysis } from '../../../../computer/analyse.ts';
import type { KaylesReview, KnockReview } from '../../../../computer/review.ts';
import { other, type Seat } from '../../../../core/seat.ts';
import { either } from '../../../../core/words.ts';
import type { Ending } from '../../../../match/log.ts';
import type { Verdict } from '../../../review/finished.ts';

const MOST_MOVES = 3;

function tellPins(pins: readonly number[]): string {
  return `${pins.length > 1 ? 'pins' : 'pin'} ${pins.join(' and ')}`;
}

function tellMoves(moves: KaylesAnalysis['moves']): string {
  return either(moves.slice(0, MOST_MOVES).map(tellPins));
}

/** It gives no count, which would read as the number of a pin. */
function tellRest(moves: KaylesAnalysis['moves']): string {
  return moves.length > MOST_MOVES ? ' Every winning move is marked.' : '';
}

export function tellWinningMoves({ moves }: KaylesAnalysis): string {
  return moves.length > 0
    ? `To win, knock down ${tellMoves(moves)}.${tellRest(moves)}`
    : 'No move wins against perfect play. Play on, and hope for a slip.';
}

/** The seat that lost although it stood to win: by resigning, by the clock or by a fault. */
export function forfeiterOf({ moves }: KaylesReview, { winner }: Ending): Seat | undefined {
  const { seat, before, threwWin } = moves.at(-1)!;
  const ahead = before.winning && !threwWin ? seat : other(seat);
  return winner === other(ahead) ? ahead : undefined;
}

export function tellTurningPoint(review: KaylesReview, ending: Ending): string {
  if (forfeiterOf(review, ending) !== undefined) return 'A winning position was given up';
  return review.decisive
    ? `Move ${review.decisive.ply} gave the win away`
    : 'No win was thrown away';
}

function tellForfeit({ reason, fault }: Ending): string {
  if (fault) return 'lost by a fault';
  return { resigned: 'resigned', timeout: 'ran out of time' }[reason as string] ?? 'lost the game';
}

/** How one seat played a game of Kayles. */
export function judgePlay(review: KaylesReview, ending: Ending, seat: Seat, who: string): string {
  if (forfeiterOf(review, ending) === seat)
    return `${who} stood to win, but ${tellForfeit(ending)}.`;
  const { moves, decisive } = review;
  const own = moves.filter((move) => move.seat === seat);
  if (own.length === 0) return `${who} made no move.`;
  if (!own.some(({ before }) => before.winning)) return `${who} never had a winning move.`;
  const slips = own.filter(({ threwWin }) => threwWin);
  if (slips.length === 0) return `${who} never let a winning position slip.`;
  if (decisive?.seat !== seat) {
    const times = ['once', 'twice'][slips.length - 1] ?? `${slips.length} times`;
    return `${who} let the win slip ${times}, but got it back.`;
  }
  return `${who} threw the win away at move ${decisive.ply}, by knocking down ${tellPins(decisive.knock)}.`;
}

export function judgeKnock({ before, threwWin }: KnockReview): Verdict {
  if (threwWin) {
    const sentence = `Knocking down ${tellMoves(before.moves)} would have won.${tellRest(before.moves)}`;
    return { headline: 'Threw the win away', sentence };
  }
  if (!before.winning) {
    return { headline: 'No win to find', sentence: 'Every move here loses to perfect play.' };
  }
  const count = before.moves.length;
  const sentence = `It was ${count > 1 ? `one of ${count} winning moves` : 'the only winning move'}.`;
  return { headline: 'Kept the win', sentence };
}
