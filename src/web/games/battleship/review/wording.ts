import type { Judgement, Prospect } from '../../../../computer/battleship/reviewing/volleys.ts';
import type { BattleshipReview } from '../../../../computer/review.ts';
import type { NameCell, subject } from '../../../../core/wording.ts';
import { hundredths } from '../../../../core/words.ts';
import type { ShotView } from '../../../../games/battleship/view.ts';
import { percent, tenths } from '../../../language/figures.ts';
import { list, t } from '../../../language/speaker.ts';
import type { Verdict } from '../../../review/finished.ts';

const FEWEST_CELLS = 3;
/** A deviation below this is rounding error: every shot's result was known. */
const CERTAIN = 1e-3;

export function basisOf(exact: boolean): 'exact' | 'estimated' {
  return exact ? 'exact' : 'estimated';
}

export function tellProspects(
  prospects: readonly Prospect[],
  exact: boolean,
  volley: number,
  nameCell: NameCell,
): string {
  const best = prospects
    .slice(0, Math.max(FEWEST_CELLS, volley))
    .map(({ cell, chance }) =>
      t('shotReview.cellWithChance', { cell: nameCell(cell), chance: percent(chance) }),
    );
  return t(`shotReview.likeliest.${basisOf(exact)}`, {
    cells: list(best, 'conjunction', 'narrow'),
  });
}

/** "B7, miss". */
export function tellResult({ cell, result }: ShotView, nameCell: NameCell): string {
  return t(`shotReview.shot.${result}`, { cell: nameCell(cell) });
}

/** How a shot compares with what else was on offer, in a volley of this size. */
export function compareShot(
  shot: Judgement,
  exact: boolean,
  volley: number,
  nameCell: NameCell,
): string {
  const [basis, chance] = [basisOf(exact), percent(shot.chance)];
  // A gap too small to show in the figures is none.
  if (hundredths(shot.chance) !== hundredths(shot.best)) {
    const better = { chance, best: percent(shot.best), cell: nameCell(shot.better!) };
    return t(`shotReview.${volley > 1 ? 'volleyLeftOut' : 'bestWas'}.${basis}`, better);
  }
  if (volley > 1) return t(`shotReview.amongLikeliest.${basis}`, { chance, volley });
  return t(`shotReview.${shot.better ? 'levelWithBest' : 'noneLikelier'}.${basis}`, { chance });
}

/** Whom a review is of. */
export type Shooter = ReturnType<typeof subject>;

const GRADES = [
  { rarity: 'usual', good: 'ordinary', bad: 'ordinary' },
  { rarity: 'notable', good: 'good', bad: 'bad' },
  { rarity: 'rare', good: 'veryGood', bad: 'veryBad' },
] as const;

/** Luck is graded in standard deviations: under one is ordinary, and over two is rare. */
export function judgeLuck({ shots, luck }: BattleshipReview, shooter: Shooter): Verdict {
  const { hits, expectedHits } = shots.at(-1)!;
  const score = { ...shooter, hits, shots: shots.length };
  if (luck.deviation < CERTAIN) {
    return {
      headline: t('shotReview.luck.none'),
      sentence: t('shotReview.scoredWithoutLuck', score),
    };
  }
  const compared = t('shotReview.scoredAgainstAverage', {
    ...score,
    expected: tenths(expectedHits),
  });
  const gap = Math.abs(luck.surplus);
  const decimal = tenths(gap);
  const isEven = decimal === tenths(0);
  const { rarity, good, bad } = GRADES[isEven ? 0 : Math.min(Math.floor(gap / luck.deviation), 2)]!;
  const share = isEven
    ? t('shotReview.luckEvenedOut')
    : t(luck.surplus > 0 ? 'shotReview.luckAdded' : 'shotReview.luckCost', { rarity, decimal });
  return {
    headline: t(`shotReview.luck.${luck.surplus > 0 ? good : bad}`),
    sentence: `${compared} ${share}`,
  };
}
