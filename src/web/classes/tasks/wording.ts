import type { BotMark, HandIn, TaskView } from '../../../classes/tasks.ts';
import { titleOf } from '../../../games/wording.ts';
import { percent, tenths } from '../../language/figures.ts';
import { date, speaker, t } from '../../language/speaker.ts';
import { tellBand } from '../../league/wording.ts';

const FAULTS = {
  timeout: 'timeout',
  exited: 'error',
  'no-module': 'module',
  'not-a-move': 'move',
  'line-too-long': 'move',
  'illegal-move': 'move',
} as const;

function tellMoment(at: number): string {
  return date(at, { dateStyle: 'medium', timeStyle: 'short' });
}

export function tellTerms({ variant, deadline }: TaskView): string {
  const due = deadline === null ? [] : [t('tasks.due', { time: tellMoment(deadline) })];
  return [titleOf(speaker, variant), ...due].join(' · ');
}

export function tellVersion({ version, at }: HandIn): string {
  return t('tasks.version', { version, time: tellMoment(at) });
}

export function tellPlay({ measure, mean, band }: BotMark): string {
  const score =
    measure === 'shots'
      ? t('tasks.mark.shots', { mean: tenths(mean) })
      : t('tasks.mark.positions', { share: percent(mean) });
  return [score, tellBand(band) ?? band].join(' · ');
}

export function tellFaults({ faults, games, fault = 'exited' }: BotMark): string {
  return t(`tasks.faults.${FAULTS[fault]}`, { faults, games });
}
