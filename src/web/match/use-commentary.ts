import { type ReactNode, useEffect, useRef } from 'react';
import { Stored } from '../storage/stored.ts';
import { useAnnouncer } from '../ui/announcer.tsx';

/**
 * Announces each sentence of a match's story once and in order, however many arrive together, and
 * then the headline. The count outlasts a reload, so what was missed meanwhile is told too.
 * `headline` is undefined while it is not worth saying.
 */
export function useCommentary(
  id: string,
  story: readonly string[],
  headline: string | undefined,
): ReactNode {
  const [log, announce] = useAnnouncer();
  const told = useRef<{ story: readonly string[]; headline: string | undefined }>(undefined);
  useEffect(() => {
    const count = new Stored<number | null>(`told.${id}`, null, 'tab');
    const before = told.current ?? { story: story.slice(0, count.get() ?? story.length), headline };
    const parting = story.findIndex((sentence, index) => sentence !== before.story[index]);
    const news = parting < 0 ? [] : story.slice(parting);
    told.current = { story, headline };
    count.set(story.length);
    if (headline && headline !== before.headline) news.push(headline);
    if (news.length > 0) announce(...news);
  }, [id, story, headline, announce]);
  return log;
}
