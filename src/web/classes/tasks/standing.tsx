import './tasks.css';
import type { ReactNode } from 'react';
import type { BotMark, HandIn, LatestHandIn } from '../../../classes/tasks.ts';
import { rich, t } from '../../language/speaker.ts';
import { tellDoubt } from '../../league/wording.ts';
import { tellFaults, tellPlay, tellVersion } from './wording.ts';

export function Version({ handIn }: { readonly handIn: HandIn }): ReactNode {
  return (
    <p className="small">
      {tellVersion(handIn)} {handIn.late && <span className="badge lit">{t('tasks.late')}</span>}
    </p>
  );
}

/** A version's own mark, or that it has none. */
export function Standing({ handIn }: { readonly handIn: LatestHandIn }): ReactNode {
  const { mark, earlier } = handIn;
  if (mark) return <Mark mark={mark} />;
  return (
    <p className="muted small">
      {earlier ? t('tasks.notMarkedSince', earlier) : t('tasks.notMarked')}
    </p>
  );
}

function Mark({ mark }: { readonly mark: BotMark }): ReactNode {
  const hasPlayed = mark.faults < mark.games;
  return (
    <div className="bot-mark">
      <p>
        {rich('tasks.mark.points', {
          points: mark.points,
          big: (inner) => <strong>{inner}</strong>,
        })}{' '}
        {hasPlayed && <span className="muted small">{tellDoubt(mark.pointsInterval)}</span>}
      </p>
      {hasPlayed && <p className="muted small">{tellPlay(mark)}</p>}
      {mark.faults > 0 && <p className="small bot-faults">{tellFaults(mark)}</p>}
    </div>
  );
}
