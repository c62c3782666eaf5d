import { hundredths } from '../../core/words.ts';
import { number, t } from './speaker.ts';

/** Only what is certain reads as 0% or 100%. */
export function percent(chance: number): string {
  const whole = (share: number): string => number(share, { style: 'percent' });
  const rounded = hundredths(chance);
  if (rounded.startsWith('<')) return t('shell.percent.below', { percent: whole(0.01) });
  if (rounded.startsWith('>')) return t('shell.percent.above', { percent: whole(0.99) });
  return whole(Number(rounded) / 100);
}

export function tenths(value: number): string {
  return number(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
