import './hint.css';
import type { ReactNode } from 'react';
import { number, t } from '../language/speaker.ts';
import { Alert } from '../ui/notice.tsx';
import type { Analysis } from './use-analysis.ts';

interface Props {
  readonly label: string;
  readonly analysis: Analysis<unknown>;
}

/** Stands in for an answer that has not come. */
export function Working({ label, analysis: { progress, failed, retry } }: Props): ReactNode {
  if (failed) {
    return (
      <div className="stack tight">
        <Alert>{t('review.analysisFailed')}</Alert>
        <button type="button" className="button" onClick={() => retry()}>
          {t('shell.tryAgain')}
        </button>
      </div>
    );
  }
  return (
    <label className="working muted">
      <span>
        {label}{' '}
        {progress !== undefined && number(Math.floor(progress * 100) / 100, { style: 'percent' })}
      </span>
      <progress value={progress} />
    </label>
  );
}
