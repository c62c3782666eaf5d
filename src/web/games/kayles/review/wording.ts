import type { KaylesAnalysis } from '../../../../computer/analyse.ts';
import type { KaylesReview, KnockReview } from '../../../../computer/review.ts';
import { other, type Seat } from '../../../../core/seat.ts';
import type { subject } from '../../../../core/wording.ts';
import type { Ending } from '../../../../match/log.ts';
import { list, t } from '../../../language/speaker.ts';
import type { Verdict } from '../../../review/finished.ts';

const MOST_MOVES = 3;

export function tellPins(pins: readonly number[]): string {
  return t('kayles.pinsToKnockDown', { count: pins.length, pins: list(pins.map(String)) });
}

/** It gives no count of the rest, which would read as the number of a pin. */
function tellMoves(
  id: 'kayles.hint.toWin' | 'kayles.grade.threw.text',
  moves: KaylesAnalysis['moves'],
): string {
  const sentence = t(id, { pins: list(moves.slice(0, MOST_MOVES).map(tellPins), 'disjunction') });
  return moves.length > MOST_MOVES ? `${sentence} ${t('kayles.hint.allMarked')}` : sentence;
}

export function tellWinningMoves({ moves }: KaylesAnalysis): string {
  return moves.length > 0 ? tellMoves('kayles.hint.toWin', moves) : t('kayles.hint.noWin');
}

/** The seat that lost although it stood to win: by resigning, by the clock or by a fault. */
export function forfeiterOf({ moves }: KaylesReview, { winner }: Ending): Seat | undefined {
  const { seat, before, threwWin } = moves.at(-1)!;
  const ahead = before.winning && !threwWin ? seat : other(seat);
  return winner === other(ahead) ? ahead : undefined;
}

export function tellTurningPoint(review: KaylesReview, ending: Ending): string {
  if (forfeiterOf(review, ending) !== undefined) return t('kayles.turningPoint.givenUp');
  return review.decisive
    ? t('kayles.turningPoint.move', { number: review.decisive.ply })
    : t('kayles.turningPoint.none');
}

function kindOfForfeit({ reason, fault }: Ending): 'fault' | 'resigned' | 'timeout' | 'other' {
  if (fault) return 'fault';
  return reason === 'resigned' || reason === 'timeout' ? reason : 'other';
}

/** How one seat played a game of Kayles. */
export function judgePlay(
  review: KaylesReview,
  ending: Ending,
  seat: Seat,
  who: ReturnType<typeof subject>,
): string {
  if (forfeiterOf(review, ending) === seat)
    return t(`kayles.play.forfeit.${kindOfForfeit(ending)}`, who);
  const { moves, decisive } = review;
  const own = moves.filter((move) => move.seat === seat);
  if (own.length === 0) return t('kayles.play.noMove', who);
  if (!own.some(({ before }) => before.winning)) return t('kayles.play.neverWinning', who);
  const slips = own.filter(({ threwWin }) => threwWin);
  if (slips.length === 0) return t('kayles.play.neverSlipped', who);
  if (decisive?.seat !== seat) return t('kayles.play.slipped', { ...who, count: slips.length });
  return t('kayles.play.threw', { ...who, number: decisive.ply, pins: tellPins(decisive.knock) });
}

export function judgeKnock({ before, threwWin }: KnockReview): Verdict {
  if (threwWin) {
    return {
      headline: t('kayles.grade.threw.title'),
      sentence: tellMoves('kayles.grade.threw.text', before.moves),
    };
  }
  if (!before.winning) {
    return { headline: t('kayles.grade.lost.title'), sentence: t('kayles.grade.lost.text') };
  }
  return {
    headline: t('kayles.grade.kept.title'),
    sentence: t('kayles.grade.kept.text', { count: before.moves.length }),
  };
}
