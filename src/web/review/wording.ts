import type { KaylesAnalysis } from '../../computer/analyse.ts';
import type { BattleshipReview, KaylesReview, KnockReview } from '../../computer/review.ts';
import type { Seat } from '../../core/seat.ts';
import { counted, either } from '../../core/words.ts';
import { type Prospect, percent } from './chances.ts';

const FEWEST_CELLS = 3;
const MOST_MOVES = 3;
/** A deviation below this is rounding error: every shot's result was known. */
const CERTAIN = 1e-3;

export interface Verdict {
  readonly headline: string;
  readonly sentence: string;
}

export function tellProspects(
  prospects: readonly Prospect[],
  exact: boolean,
  volley: number,
): string {
  const best = prospects
    .slice(0, Math.max(FEWEST_CELLS, volley))
    .map(({ cell, chance }) => `${cell} (${percent(chance)})`);
  return `Likeliest${exact ? '' : ', by estimate'}: ${best.join(', ')}.`;
}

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

/** Luck is graded in standard deviations: under one is ordinary, and over two is rare. */
export function judgeLuck({ shots, luck }: BattleshipReview, who: string): Verdict {
  const { hits, expectedHits } = shots.at(-1)!;
  const scored = `${who} scored ${counted(hits, 'hit')} in ${counted(shots.length, 'shot')}`;
  if (luck.deviation < CERTAIN) {
    return {
      headline: 'No luck involved',
      sentence: `${scored}, and the result of every shot could be known beforehand.`,
    };
  }
  const compared = `${scored}, where average luck gives ${expectedHits.toFixed(1)}.`;
  const gap = Math.abs(luck.surplus).toFixed(1);
  const good = luck.surplus > 0;
  const share = gap === '0.0' ? 'Luck evened out' : `Luck ${good ? 'added' : 'cost'} ${gap} hits`;
  const deviations = Math.abs(luck.surplus) / luck.deviation;
  if (deviations < 1) {
    return {
      headline: 'Ordinary luck',
      sentence: `${compared} ${share}, which is nothing unusual.`,
    };
  }
  const [headline, size] =
    deviations < 2
      ? [good ? 'Lucky' : 'Unlucky', 'more than in most games']
      : [good ? 'Very lucky' : 'Very unlucky', 'which is rare'];
  return { headline, sentence: `${compared} ${share}, ${size}.` };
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
