import './hint.css';
import type { ReactNode } from 'react';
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
        <Alert>The analysis could not be finished. Check your connection to the server.</Alert>
        <button type="button" className="button" onClick={() => retry()}>
          Try again
        </button>
      </div>
    );
  }
  return (
    <label className="working muted">
      <span>
        {label}… {progress !== undefined && `${Math.floor(progress * 100)}%`}
      </span>
      <progress value={progress} />
    </label>
  );
}
