import './reviewer.css';
import { type ReactNode, useState } from 'react';
import { randomToken } from '../../../../client/random-token.ts';
import type { BattleshipAnalysis } from '../../../../computer/analyse.ts';
import { hideAfresh } from '../../../../computer/battleship/reviewing/hide-afresh.ts';
import {
  judgeVolley,
  prospectsOf,
  volleysOf,
} from '../../../../computer/battleship/reviewing/volleys.ts';
import type { BattleshipAdvice, BattleshipReview } from '../../../../computer/review.ts';
import { seeded } from '../../../../core/random.ts';
import { other, type Seat } from '../../../../core/seat.ts';
import type { NameCell } from '../../../../core/wording.ts';
import type { ShotView } from '../../../../games/battleship/view.ts';
import { cellNamer } from '../../../labels/choice.ts';
import { LabelsChoice } from '../../../labels/field.tsx';
import { list, t } from '../../../language/speaker.ts';
import { nameOf } from '../../../match/narration.ts';
import { Autoplay } from '../../../review/autoplay.tsx';
import { MoveOutput } from '../../../review/bot-output.tsx';
import { reviewKey, whoIs } from '../../../review/finished.ts';
import { Stepper, type Steps } from '../../../review/steps.tsx';
import { useAnalysis } from '../../../review/use-analysis.ts';
import { useSteps } from '../../../review/use-steps.ts';
import { Working } from '../../../review/working.tsx';
import { CheckField } from '../../../ui/fields.tsx';
import type { ReviewerProps } from '../../game-screens.ts';
import { Board } from '../board/board.tsx';
import { drawingOf } from '../board/drawing.ts';
import { AdviceCard, tellPrice } from './advice.tsx';
import { HeatLegend, heatOverlay } from './heat.tsx';
import { LuckCard, ResultIcon, ShotList } from './shot-report.tsx';
import { compareShot, tellResult } from './wording.ts';

type Props = ReviewerProps<'battleship'>;

export default function Reviewer(props: Props): ReactNode {
  const { game, seat } = props;
  const { rules, view } = game.match;
  const target = view.boards[other(seat)];
  if (target.shots.length > 0) return <Shots {...props} />;
  return (
    <div className="card stack narrow review-empty">
      <h2>{t('shotReview.noShots')}</h2>
      <p className="muted">{t('shotReview.firedNone', whoIs(game, seat))}</p>
      {target.ships && (
        <Board
          label={watersOf(game, seat)}
          size={rules}
          labels={game.match.labels}
          drawing={drawingOf(target)}
        />
      )}
    </div>
  );
}

function watersOf({ match }: Props['game'], shooter: Seat): string {
  return match.rules.solo
    ? t('board.hiddenFleet')
    : t('board.watersOf', { name: nameOf(match, other(shooter)) });
}

function Shots({ game, seat, onTryAgain }: Props): ReactNode {
  const { match, moves } = game;
  const { ships, shots } = match.view.boards[other(seat)];
  const [revealed, setRevealed] = useState(match.rules.openBoards || !!game.bots);
  const analysis = useAnalysis<BattleshipReview>(reviewKey(game, seat), { match, moves, seat });
  const review = analysis.answer;
  const coaching = useAnalysis<BattleshipAdvice>(`coach ${reviewKey(game, seat)}`, {
    coach: { match, moves, seat },
  });
  const advice = coaching.draft;
  const firstMoment = coaching.answer?.moments[0];
  const volleys = volleysOf(match, moves, seat);
  const volleyOfShot = volleys.flatMap((volley) => volley.shots.map(() => volley));
  const hasVolleys = volleys.some(({ size }) => size > 1);
  const plies = volleyOfShot.map(({ ply }) => ply);
  const endsInFault = game.fault?.bot === seat;
  const steps = useSteps(
    'shot',
    plies,
    endsInFault ? shots.length - 1 : firstMoment && plies.indexOf(firstMoment.ply),
  );
  const { at } = steps;
  const nameCell = cellNamer(match);

  // A big board takes minutes to review. Meanwhile, the shot in view is worked out on its own.
  const volley = volleyOfShot[at]!;
  const fired = volley.shots.map(({ cell }) => cell);
  const known = { ships, shots: shots.slice(0, volley.earlier) };
  const early = useAnalysis<BattleshipAnalysis>(
    `${reviewKey(game, seat)} ${known.shots.length}`,
    review
      ? undefined
      : { turn: { ...match, you: seat, view: { ...match.view, boards: [known, known] } } },
  );
  const before = review?.shots[at]?.before ?? early.answer;
  const heat = before && {
    prospects: prospectsOf(before),
    exact: before.exact,
    picks: volley.size,
  };
  const comparison =
    before &&
    compareShot(
      judgeVolley(before, volley)[at - volley.earlier]!,
      before.exact,
      volley.size,
      nameCell,
    );

  const price = advice?.moves[at];
  const better = advice?.moments.find(({ ply }) => ply === plies[at])?.better;
  const verdict = [
    price && tellPrice(price),
    better && t('coach.betterMarked', { better: nameCell(better) }),
    comparison ?? t('shotReview.workingOut'),
  ];

  /** The review has given the fleet away, so the practice needs another. */
  function tryAgain(ply: number): void {
    const opening = moves.slice(0, ply - 1);
    onTryAgain?.(seat, hideAfresh(match.rules, opening, seat, seeded(randomToken())));
  }

  return (
    <div className="review-body">
      <div className="card stack tight">
        {advice && (
          <AdviceCard
            advice={advice}
            nameCell={nameCell}
            onShow={(ply) => steps.onChoose(plies.indexOf(ply))}
            // An ending that a ruling may undo keeps the fleets hidden.
            onTryAgain={onTryAgain && ships ? tryAgain : undefined}
          />
        )}
        {!coaching.answer && <Working label={t('shotReview.weighing')} analysis={coaching} />}
      </div>
      <div className="stack tight review-main">
        <Caption
          shot={shots[at]!}
          steps={steps}
          verdict={verdict.filter(Boolean).join(' ')}
          nameCell={nameCell}
        >
          {hasVolleys &&
            t('shotReview.volleyOf', {
              volley: volleys.indexOf(volley) + 1,
              volleys: volleys.length,
              cells: list(fired.map(nameCell), 'conjunction', 'narrow'),
            })}
        </Caption>
        <Board
          label={watersOf(game, seat)}
          size={match.rules}
          labels={match.labels}
          drawing={drawingOf({ ships: revealed ? ships : null, shots: shots.slice(0, at + 1) })}
          aimed={better ? [better] : fired.slice(at + 1 - volley.earlier)}
          overlay={heat && heatOverlay(heat)}
        />
        <Stepper {...steps} />
        <MoveOutput game={game} ply={plies[at]!} />
        <div className="row spread">
          <Autoplay {...steps} />
          <CheckField label={t('shotReview.showShips')} value={revealed} onChange={setRevealed} />
          {heat && <HeatLegend heat={heat} />}
        </div>
        <LabelsChoice match={match} />
      </div>
      <div className="card stack tight review-verdict">
        {review ? (
          <LuckCard review={review} steps={steps} shooter={whoIs(game, seat)} />
        ) : (
          <Working label={t('shotReview.workingOut')} analysis={analysis} />
        )}
      </div>
      {review && (
        <ShotList
          review={review}
          prices={advice?.moves ?? []}
          steps={steps}
          volleys={hasVolleys ? volleys : []}
          nameCell={nameCell}
        />
      )}
    </div>
  );
}

interface CaptionProps {
  readonly shot: ShotView;
  readonly steps: Steps;
  readonly verdict: string;
  readonly nameCell: NameCell;
  readonly children: ReactNode;
}

function Caption({ shot, steps, verdict, nameCell, children }: CaptionProps): ReactNode {
  return (
    <div className="review-caption" role="status">
      <p className="review-step">
        <span className="eyebrow">
          {t('shotReview.shotOf', { shot: steps.at + 1, shots: steps.count })}
        </span>{' '}
        <strong>
          <ResultIcon shot={shot} /> {tellResult(shot, nameCell)}
        </strong>
      </p>
      {children && <p className="muted small">{children}</p>}
      <p>{verdict}</p>
    </div>
  );
}
