import type { ReactNode } from 'react';
import type { HandIn } from '../../../classes/tasks.ts';
import { t } from '../../language/speaker.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { Alert } from '../../ui/notice.tsx';
import { PythonProgress } from '../../workshop/python-progress.tsx';
import type { Marker } from './use-marking.ts';

interface Props extends Marker {
  readonly handIns: readonly HandIn[];
  readonly members: number;
}

export function MarkControls({ run, start, stop, handIns, members }: Props): ReactNode {
  const unmarked = handIns.filter(({ mark }) => !mark);
  const steps = Object.values(run?.steps ?? {});
  const counted = (is: string): number => steps.filter((step) => step.is === is).length;
  const isRunning = run !== undefined && !run.isOver;
  const done = steps.reduce((sum, step) => sum + ('share' in step ? step.share : 1), 0);
  const idle =
    unmarked.length > 0
      ? t('marking.waiting', { count: unmarked.length })
      : t(handIns.length > 0 ? 'marking.allMarked' : 'marking.noneYet');
  return (
    <>
      <div className="row spread">
        <h2>{t('marking.handedIn', { count: handIns.length, all: members })}</h2>
        <OnceButton
          className={isRunning ? 'button' : 'button primary'}
          disabled={!isRunning && unmarked.length === 0}
          onPress={isRunning ? stop : () => start(unmarked)}
        >
          {t(isRunning ? 'marking.stopButton' : 'marking.markButton')}
        </OnceButton>
      </div>
      <p role="status">
        {isRunning ? t('marking.progress', { count: counted('marked'), all: run.count }) : idle}
      </p>
      {isRunning && (
        <progress
          className="marking-bar"
          aria-label={t('marking.step.playing')}
          value={done}
          max={run.count}
        />
      )}
      <PythonProgress />
      <Alert>{counted('failed') > 0 && t('marking.failed', { count: counted('failed') })}</Alert>
    </>
  );
}
