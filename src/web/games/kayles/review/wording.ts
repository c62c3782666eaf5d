import type { KaylesAnalysis } from '../../../../computer/analyse.ts';
import type { KaylesReview, KnockReview } from '../../../../computer/review.ts';
import type { Seat } from '../../../../core/seat.ts';
import { counted, either } from '../../../../core/words.ts';
import type { Verdict } from '../../../review/finished.ts';

const MOST_MOVES = 3;

function tellPins(pins: readonly number[]): string {
  return `${pins.length > 1 ? 'pins' : 'pin'} ${pins.join(' and ')}`;
}

function tellMoves(moves: KaylesAnalysis['moves']): string {
  const named = moves.slice(0, MOST_MOVES).map(tellPins);
  const rest = moves.length - MOST_MOVES;
  return either(rest > 0 ? [...named, counted(rest, 'other marked move')] : named);
}

export function tellWinningMoves({ moves }: KaylesAnalysis): string {
  return moves.length > 0
    ? `To win, knock down ${tellMoves(moves)}.`
    : 'No move wins against perfect play. Play on, and hope for a slip.';
}

/** How one seat played a game of Kayles. */
export function judgePlay({ moves, decisive }: KaylesReview, seat: Seat, who: string): string {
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
    const sentence = `Knocking down ${tellMoves(before.moves)} would have won.`;
    return { headline: 'Threw the win away', sentence };
  }
  if (!before.winning) {
    return { headline: 'No win to find', sentence: 'Every move here loses to perfect play.' };
  }
  const count = before.moves.length;
  const sentence = `It was ${count > 1 ? `one of ${count} winning moves` : 'the only winning move'}.`;
  return { headline: 'Kept the win', sentence };
}
