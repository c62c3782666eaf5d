import type { Judgement, Prospect } from '../../../../computer/battleship/reviewing/volleys.ts';
import type { BattleshipReview } from '../../../../computer/review.ts';
import { counted, percent } from '../../../../core/words.ts';
import type { Verdict } from '../../../review/finished.ts';
import { costOf } from './chances.ts';

const FEWEST_CELLS = 3;
/** A deviation below this is rounding error: every shot's result was known. */
const CERTAIN = 1e-3;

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

/** How a shot compares with what else was on offer, in a volley of this size. */
export function compareShot(shot: Judgement, exact: boolean, volley: number): string {
  const own = `${exact ? 'Chance' : 'Estimated chance'} ${percent(shot.chance)}`;
  if (costOf(shot) > 0) {
    return volley > 1
      ? `${own}. The volley left out ${shot.better}, at ${percent(shot.best)}.`
      : `${own}. The best was ${percent(shot.best)}, at ${shot.better}.`;
  }
  if (volley > 1) return `${own}: one of the ${volley} likeliest cells.`;
  return shot.better ? `${own}: level with the best.` : `${own}: no cell was likelier.`;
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
