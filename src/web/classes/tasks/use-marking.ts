import { useEffect, useRef, useState } from 'react';
import type { HandIn, TaskDesk } from '../../../classes/tasks.ts';
import type { ClassWork } from '../../../client/class-work.ts';
import { markClass, type Step } from './mark-class.ts';
import { refreshHandIns } from './use-work.ts';

export interface Run {
  readonly count: number;
  /** By `keyOf`. Those that still wait have none. */
  readonly steps: Readonly<Record<string, Step>>;
  readonly isOver: boolean;
}

export function keyOf({ member, version }: HandIn): string {
  return `${member} ${version}`;
}

export interface Marker {
  readonly run: Run | undefined;
  start(handIns: readonly HandIn[]): void;
  stop(): void;
}

/** Leaving the page stops it. The marks so far are stored, so a second press goes on from there. */
export function useMarking(work: ClassWork, task: TaskDesk): Marker {
  const [run, setRun] = useState<Run>();
  const running = useRef<AbortController>(undefined);
  const stop = (): void => running.current?.abort();
  useEffect(() => () => running.current?.abort(), []);

  async function start(handIns: readonly HandIn[]): Promise<void> {
    stop();
    running.current = new AbortController();
    const { signal } = running.current;
    const steps: Record<string, Step> = {};
    const show = (isOver: boolean): void =>
      setRun({ count: handIns.length, steps: { ...steps }, isOver });
    // Games end hundreds of times a second, and drawing each would slow them.
    const drawing = setInterval(show, 250, false);
    show(false);
    try {
      await markClass(handIns, {
        work,
        task,
        signal,
        onStep(handIn, step) {
          steps[keyOf(handIn)] = step;
          if (step.is === 'marked') void refreshHandIns();
        },
      });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      clearInterval(drawing);
      show(true);
    }
  }
  return { run, start, stop };
}
