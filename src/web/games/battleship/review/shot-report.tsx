import type { CSSProperties, ReactNode } from 'react';
import type { Volley } from '../../../../computer/battleship/reviewing/volleys.ts';
import type { BattleshipReview, ShotReview } from '../../../../computer/review.ts';
import { percent } from '../../../../core/words.ts';
import type { ShotView } from '../../../../games/battleship/view.ts';
import { type Row, StepList, type Steps } from '../../../review/steps.tsx';
import { MarkIcon } from '../board/sea.tsx';
import { costOf, shareOfBest } from './chances.ts';
import { HitsChart } from './hits-chart.tsx';
import { judgeLuck } from './wording.ts';

export const RESULT_WORDS: Record<ShotView['result'], string> = {
  miss: 'miss',
  repeat: 'already attacked',
  hit: 'hit',
  sunk: 'sunk',
};

export function ResultIcon({ shot: { result } }: { readonly shot: ShotView }): ReactNode {
  return <MarkIcon mark={result === 'repeat' ? 'miss' : result} />;
}

interface Props {
  readonly review: BattleshipReview;
  readonly steps: Steps;
}

export function LuckCard({ review, steps, who }: Props & { readonly who: string }): ReactNode {
  const { shots } = review;
  const { headline, sentence } = judgeLuck(review, who);
  const bestShots = shots.filter((shot) => costOf(shot) === 0).length;
  const estimated = shots.filter(({ before }) => !before.exact).length;
  return (
    <>
      <h2>{headline}</h2>
      <p>{sentence}</p>
      <HitsChart shots={shots} {...steps} />
      <dl className="figures">
        <div>
          <dt>as likely to hit as the best shots</dt>
          <dd>{percent(shareOfBest(shots))}</dd>
        </div>
        <div>
          <dt>shots went to a likeliest cell</dt>
          <dd>
            {bestShots} of {shots.length}
          </dd>
        </div>
      </dl>
      {estimated > 0 && (
        <p className="muted small">
          The chances are estimates{estimated < shots.length && ` for ${estimated} of the shots`}.
        </p>
      )}
    </>
  );
}

function rowOf({ shot, chance, best }: ShotReview): Row {
  return {
    label: `${shot.cell}, ${RESULT_WORDS[shot.result]}, chance ${percent(chance)}, best ${percent(best)}`,
    content: (
      <>
        <span className="shot-cell">
          <ResultIcon shot={shot} /> {shot.cell}
        </span>
        <span
          className="odds-bar"
          style={{ '--chance': chance, '--best': best } as CSSProperties}
        />
        <b className="odds">{percent(chance)}</b>
        <span className="odds muted">{percent(best)}</span>
      </>
    ),
  };
}

interface ListProps extends Props {
  /** None in a game of single shots. */
  readonly volleys: readonly Volley[];
}

export function ShotList({ review, steps, volleys }: ListProps): ReactNode {
  const headings = new Map(volleys.map(({ earlier }, index) => [earlier, `Volley ${index + 1}`]));
  const rows = review.shots.map((shot, index) => ({
    ...rowOf(shot),
    heading: headings.get(index),
  }));
  return (
    <div className="card stack tight review-list">
      <div className="list-head eyebrow">
        <h2 className="eyebrow">Shots</h2>
        <span aria-hidden="true">Chance</span>
        <span aria-hidden="true">Best</span>
      </div>
      <StepList rows={rows} {...steps} />
    </div>
  );
}
