import { type ReactNode, useCallback, useState } from 'react';
import { t } from '../language/speaker.ts';

const MOST_KEPT = 40;

/**
 * A log for screen readers, and the function that adds to it. Each sentence is a new line, so
 * none is lost when the next follows at once.
 */
export function useAnnouncer(): [log: ReactNode, announce: (...sentences: string[]) => void] {
  const [lines, setLines] = useState<readonly { key: number; sentence: string }[]>([]);
  const announce = useCallback((...sentences: string[]) => {
    setLines((said) => {
      const next = (said.at(-1)?.key ?? 0) + 1;
      const added = sentences.map((sentence, index) => ({ key: next + index, sentence }));
      return [...said.slice(-MOST_KEPT), ...added];
    });
  }, []);
  const log = (
    <div
      className="visually-hidden"
      role="log"
      aria-live="polite"
      aria-label={t('shell.announcementsLabel')}
    >
      {lines.map(({ key, sentence }) => (
        <p key={key}>{sentence}</p>
      ))}
    </div>
  );
  return [log, announce];
}
