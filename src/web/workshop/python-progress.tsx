import './workshop.css';
import { type ReactNode, useSyncExternalStore } from 'react';
import { t } from '../language/speaker.ts';
import { download, PYTHON_BYTES } from './isolation/python-files.ts';

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

/** Python's download while there is one, and otherwise its children. */
export function PythonProgress({ children }: { readonly children?: ReactNode }): ReactNode {
  const { bytes } = useSyncExternalStore(download.subscribe, download.get);
  if (bytes === undefined) return children;
  return (
    <label className="workshop-progress">
      {t('workshop.fetchingPython', { done: megabytes(bytes), total: megabytes(PYTHON_BYTES) })}
      <progress value={bytes} max={PYTHON_BYTES} />
    </label>
  );
}
