import type { ReactNode } from 'react';
import type { KaylesAdvice } from '../../../../computer/review.ts';
import type { Seat } from '../../../../core/seat.ts';
import { list, t } from '../../../language/speaker.ts';
import { type Finished, reviewKey } from '../../../review/finished.ts';
import { Moments } from '../../../review/moments.tsx';
import { useAnalysis } from '../../../review/use-analysis.ts';
import { tellReason } from './reasons.ts';

interface Props {
  readonly game: Finished<'kayles'>;
  readonly seat: Seat;
  onShow(ply: number): void;
  readonly onTryAgain: ((ply: number) => void) | undefined;
}

/** The wins that one seat threw away. */
export function ThrownWins({ game, seat, ...actions }: Props): ReactNode {
  const { answer } = useAnalysis<KaylesAdvice>(`coach ${reviewKey(game, seat)}`, {
    coach: { match: game.match, moves: game.moves, seat },
  });
  const moments = (answer?.moments ?? []).map(({ ply, better, reason }) => ({
    ply,
    title: t('coach.knockTitle', {
      move: ply,
      count: better.length,
      pins: list(better.map(String)),
    }),
    reason: tellReason(reason),
  }));
  return <Moments moments={moments} {...actions} />;
}
