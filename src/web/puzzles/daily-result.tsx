import { type ReactNode, useRef } from 'react';
import { date, t } from '../language/speaker.ts';
import { attempts, MAX_TRIES } from '../progress/attempts.ts';
import { useLinkOrigin } from '../server/use-site.ts';
import { useStored } from '../storage/stored.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { dailyId, streakOn } from './daily.ts';

export function tellDay(day: string): string {
  return date(Date.parse(day), { dateStyle: 'long', timeZone: 'UTC' });
}

/** Text to share. It tells of the tries and the streak, and nothing of the board. */
export function DailyResult({ day }: { readonly day: string }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const all = useStored(attempts);
  const origin = useLinkOrigin() ?? location.origin;
  const { tries = 0, outcome } = all.find(({ id }) => id === dailyId(day)) ?? {};
  const marks = Array.from({ length: MAX_TRIES }, (_, at) => {
    if (at >= tries) return '⬜';
    return at === tries - 1 && outcome === 'solved' ? '✅' : '❌';
  });
  const lines = [
    t('puzzles.daily.shared', { day: tellDay(day) }),
    marks.join(''),
    t('puzzles.daily.streak', { count: streakOn(all, day) }),
    `${origin}/puzzles/daily`,
  ];
  return (
    <>
      <label className="field">
        <span className="field-label">{t('puzzles.daily.resultLabel')}</span>
        <textarea ref={field} className="input" readOnly rows={5} value={lines.join('\n')} />
      </label>
      <CopyButton label={t('puzzles.daily.copyButton')} field={field} />
    </>
  );
}
