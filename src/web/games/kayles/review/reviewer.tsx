import './reviewer.css';
import { Check, Minus, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { KaylesReview, KnockReview } from '../../../../computer/review.ts';
import { SEATS } from '../../../../core/seat.ts';
import { t } from '../../../language/speaker.ts';
import { nameOf, tellMove } from '../../../match/narration.ts';
import { Autoplay } from '../../../review/autoplay.tsx';
import { MoveOutput } from '../../../review/bot-output.tsx';
import { reviewKey, whoIs } from '../../../review/finished.ts';
import { StepList, Stepper, scrollWithin } from '../../../review/steps.tsx';
import { useAnalysis } from '../../../review/use-analysis.ts';
import { useSteps } from '../../../review/use-steps.ts';
import { Working } from '../../../review/working.tsx';
import type { ReviewerProps } from '../../game-screens.ts';
import { Pins } from '../pins.tsx';
import { ThrownWins } from './advice.tsx';
import { WinningLegend, winningOverlay } from './winning-pins.tsx';
import { forfeiterOf, judgeKnock, judgePlay, tellTurningPoint } from './wording.ts';

type Props = Omit<ReviewerProps<'kayles'>, 'seat'>;

export default function Reviewer({ game, onTryAgain }: Props): ReactNode {
  const { match, moves } = game;
  // Either seat's review holds the moves of both.
  const analysis = useAnalysis<KaylesReview>(reviewKey(game, 0), { match, moves, seat: 0 });
  if (moves.length > 0 && analysis.answer)
    return <Knocks game={game} review={analysis.answer} onTryAgain={onTryAgain} />;
  return (
    <div className="card stack narrow review-empty">
      {moves.length > 0 ? (
        <Working label={t('kayles.review.working')} analysis={analysis} />
      ) : (
        <>
          <h2>{t('kayles.review.empty.title')}</h2>
          <p className="muted">{t('kayles.review.empty.text')}</p>
        </>
      )}
    </div>
  );
}

function Knocks({
  game,
  review,
  onTryAgain,
}: Props & { readonly review: KaylesReview }): ReactNode {
  const { match, moves, you, ending } = game;
  const decisive = review.decisive ? review.moves.indexOf(review.decisive) : -1;
  const plies = moves.map(({ ply }) => ply);
  const isCutShort = game.fault || forfeiterOf(review, ending) !== undefined;
  const steps = useSteps('move', plies, isCutShort ? moves.length - 1 : Math.max(decisive, 0));
  const { at } = steps;
  const move = review.moves[at]!;
  const coached = you ?? review.decisive?.seat;

  const lane = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scrollWithin(lane.current!, lane.current!.querySelectorAll('button')[move.knock[0]!]!);
  }, [move]);

  const rows = review.moves.map((each, index) => ({
    label: t('kayles.review.moveWithGrade', {
      sentence: tellMove(match, moves[index]!, you),
      grade: judgeKnock(each).headline,
    }),
    content: (
      <>
        <bdi data-seat={each.seat}>{nameOf(match, each.seat)}</bdi>
        <span className="move-made" dir="ltr">
          {each.knock.join(' + ')}
        </span>
        <Grade move={each} />
      </>
    ),
  }));

  return (
    <div className="review-body" data-knocks>
      <div className="card stack tight review-verdict">
        <h2>{tellTurningPoint(review, ending)}</h2>
        {SEATS.map((seat) => (
          <p key={seat}>{judgePlay(review, ending, seat, whoIs(game, seat))}</p>
        ))}
        {coached !== undefined && (
          <ThrownWins
            game={game}
            seat={coached}
            onShow={(ply) => steps.onChoose(plies.indexOf(ply))}
            onTryAgain={onTryAgain && ((ply) => onTryAgain(coached, game.moves.slice(0, ply - 1)))}
          />
        )}
      </div>
      <div className="stack tight review-main">
        <div className="review-caption" role="status">
          <p className="review-step">
            <span className="eyebrow">
              {t('kayles.review.moveOf', { number: at + 1, count: moves.length })}
            </span>{' '}
            <strong>
              <Grade move={move} /> {judgeKnock(move).headline}
            </strong>
          </p>
          <p>
            {tellMove(match, moves[at]!, you)} {judgeKnock(move).sentence}
          </p>
        </div>
        <div ref={lane} className="review-lane">
          <Pins row={move.row} chosen={move.knock} overlay={winningOverlay(move.before)} />
        </div>
        <Stepper {...steps} />
        <Autoplay {...steps} />
        <WinningLegend>
          <li>{t('kayles.legend.played')}</li>
        </WinningLegend>
        <MoveOutput game={game} ply={move.ply} />
      </div>
      <div className="card stack tight review-list">
        <h2 className="eyebrow">{t('review.move.listLabel')}</h2>
        <StepList rows={rows} {...steps} />
      </div>
    </div>
  );
}

function Grade({ move: { before, threwWin } }: { readonly move: KnockReview }): ReactNode {
  if (threwWin) return <TriangleAlert color="var(--bad)" />;
  return before.winning ? <Check color="var(--good)" /> : <Minus color="var(--muted)" />;
}
