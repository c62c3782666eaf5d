import { TriangleAlert } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { PricedMove } from '../../../../computer/advice.ts';
import type { Volley } from '../../../../computer/battleship/reviewing/volleys.ts';
import type { BattleshipReview, ShotReview } from '../../../../computer/review.ts';
import type { NameCell } from '../../../../core/wording.ts';
import type { ShotView } from '../../../../games/battleship/view.ts';
import { percent } from '../../../language/figures.ts';
import { t } from '../../../language/speaker.ts';
import { type Row, StepList, type Steps } from '../../../review/steps.tsx';
import { MarkIcon } from '../board/sea.tsx';
import { shownCost, tellPrice } from './advice.tsx';
import { HitsChart } from './hits-chart.tsx';
import { judgeLuck, type Shooter, tellResult } from './wording.ts';

export function ResultIcon({ shot: { result } }: { readonly shot: ShotView }): ReactNode {
  return <MarkIcon mark={result === 'repeat' ? 'miss' : result} />;
}

interface Props {
  readonly review: BattleshipReview;
  readonly steps: Steps;
}

export function LuckCard({
  review,
  steps,
  shooter,
}: Props & { readonly shooter: Shooter }): ReactNode {
  const { shots } = review;
  const { headline, sentence } = judgeLuck(review, shooter);
  const estimated = shots.filter(({ before }) => !before.exact).length;
  return (
    <>
      <h2>{headline}</h2>
      <p>{sentence}</p>
      <HitsChart shots={shots} {...steps} />
      {estimated > 0 && (
        <p className="muted small">
          {estimated < shots.length
            ? t('shotReview.someEstimated', { count: estimated })
            : t('shotReview.allEstimated')}
        </p>
      )}
    </>
  );
}

function rowOf(
  { shot, chance }: ShotReview,
  price: PricedMove | undefined,
  nameCell: NameCell,
): Row {
  const label = t('coach.rowLabel', { shot: tellResult(shot, nameCell), chance: percent(chance) });
  return {
    label: price ? `${label} ${tellPrice(price)}` : label,
    content: (
      <>
        <span className="shot-cell">
          <ResultIcon shot={shot} /> <bdi>{nameCell(shot.cell)}</bdi>
        </span>
        <span className="odds-bar" style={{ '--chance': chance } as CSSProperties} />
        <span className="odds">{percent(chance)}</span>
        {price && (
          <span className="odds shot-cost" data-mistake={price.mistake}>
            {price.mistake && <TriangleAlert />} {shownCost(price.cost)}
          </span>
        )}
      </>
    ),
  };
}

interface ListProps extends Props {
  /** One for each shot, or none under rules that have no prices. */
  readonly prices: readonly PricedMove[];
  /** None in a game of single shots. */
  readonly volleys: readonly Volley[];
  readonly nameCell: NameCell;
}

export function ShotList({ review, prices, steps, volleys, nameCell }: ListProps): ReactNode {
  const headings = new Map(
    volleys.map(({ earlier }, index) => [
      earlier,
      t('shotReview.volleyHeading', { volley: index + 1 }),
    ]),
  );
  const rows = review.shots.map((shot, index) => ({
    ...rowOf(shot, prices[index], nameCell),
    heading: headings.get(index),
  }));
  return (
    <div className="card stack tight review-list">
      <div className="list-head eyebrow">
        <h2 className="eyebrow">{t('shotReview.shotsHeading')}</h2>
        <span aria-hidden="true">{t('shotReview.chanceColumn')}</span>
        {prices.length > 0 && <span aria-hidden="true">{t('coach.costColumn')}</span>}
      </div>
      <StepList rows={rows} {...steps} />
    </div>
  );
}
