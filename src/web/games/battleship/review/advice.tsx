import type { ReactNode } from 'react';
import type { PricedMove } from '../../../../computer/advice.ts';
import type { BattleshipAdvice } from '../../../../computer/review.ts';
import type { NameCell } from '../../../../core/wording.ts';
import { percent, tenths } from '../../../language/figures.ts';
import { t } from '../../../language/speaker.ts';
import { Moments, type ToldMoment } from '../../../review/moments.tsx';

/** Less would be shown as 0.0. */
const LEAST_COST = 0.05;

/** A shot that beats the computer's has a price below 0, which is within the estimate's error. */
export function shownCost(cost: number): string {
  return tenths(Math.max(0, cost));
}

export function tellPrice({ cost, mistake }: Pick<PricedMove, 'cost' | 'mistake'>): string {
  if (cost < LEAST_COST) return t('coach.price.none');
  return t(mistake ? 'coach.price.mistake' : 'coach.price.slight', { cost: shownCost(cost) });
}

function tellMoments({ moves, moments }: BattleshipAdvice, nameCell: NameCell): ToldMoment[] {
  return moments.map(({ ply, cost, played, better, reason }, at) => {
    const cells = { played: nameCell(played), better: nameCell(better) };
    const chances = { chance: percent(reason.chance), betterChance: percent(reason.betterChance) };
    const shot = moves.findIndex((move) => move.ply === ply) + 1;
    const isFirstOfKind = moments.findIndex((each) => each.reason.code === reason.code) === at;
    return {
      ply,
      title: t('coach.shotTitle', { shot, ...cells }),
      reason: t(`coach.fault.${reason.code}`, { ...cells, ...chances }),
      price: t('coach.price.mistake', { cost: shownCost(cost) }),
      habit:
        isFirstOfKind && reason.times > 1 ? t('coach.habit', { count: reason.times }) : undefined,
    };
  });
}

interface Props {
  readonly advice: BattleshipAdvice;
  readonly nameCell: NameCell;
  onShow(ply: number): void;
  readonly onTryAgain: ((ply: number) => void) | undefined;
}

export function AdviceCard({ advice, nameCell, ...actions }: Props): ReactNode {
  const { unpriced, lost, moments } = advice;
  if (unpriced) {
    return (
      <>
        <h2>{t('coach.unpriced.title')}</h2>
        <p>
          {t(`coach.unpriced.${unpriced}`)} {t('coach.unpriced.text')}
        </p>
      </>
    );
  }
  return (
    <>
      <h2>{t(moments.length > 0 ? 'coach.title' : 'coach.noMistakes')}</h2>
      <p>
        <strong>{t('coach.lost', { cost: shownCost(lost.cost) })}</strong>{' '}
        <span className="muted">{t('coach.lostMeaning')}</span>
      </p>
      <Moments moments={tellMoments(advice, nameCell)} {...actions} />
      {actions.onTryAgain && moments.length > 0 && (
        <p className="muted small">{t('coach.hiddenAfresh')}</p>
      )}
    </>
  );
}
