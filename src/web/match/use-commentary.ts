import { type ReactNode, useEffect, useRef } from 'react';
import type { Seat } from '../../core/seat.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import { isPlacingMove } from '../review/finished.ts';
import { Stored } from '../storage/stored.ts';
import { useAnnouncer } from '../ui/announcer.tsx';
import { tellEnding, tellMove } from './narration.ts';

interface Happening {
  /** The same in every language, and under any labels. */
  readonly key: string;
  readonly sentence: string;
}

export function keyOfMove(match: MatchView, past: PastMove): string {
  // An ending shows what was placed, which is no news of the placing.
  return JSON.stringify([past.seat, isPlacingMove(match, past) || past.move]);
}

export function storyOf(
  match: MatchView,
  moves: readonly PastMove[],
  you: Seat | undefined,
): Happening[] {
  const { ply, status, tournament } = match;
  const told = moves.slice(0, ply).map((past) => ({
    key: keyOfMove(match, past),
    sentence: tellMove(match, past, you),
  }));
  if (status.state !== 'over') return told;
  const key = JSON.stringify([status, tournament?.ruling]);
  return [...told, { key, sentence: tellEnding(match, status, you) }];
}

/**
 * Announces each sentence of a match's story once and in order, however many arrive together, and
 * then the headline. The count outlasts a reload, so what was missed meanwhile is told too.
 * `headline` is undefined while it is not worth saying.
 */
export function useCommentary(
  id: string,
  story: readonly Happening[],
  headline: string | undefined,
): ReactNode {
  const [log, announce] = useAnnouncer();
  const told = useRef<{ story: readonly Happening[]; headline: string | undefined }>(undefined);
  useEffect(() => {
    const count = new Stored<number | null>(`told.${id}`, null, 'tab');
    const before = told.current ?? { story: story.slice(0, count.get() ?? story.length), headline };
    const parting = story.findIndex(({ key }, index) => key !== before.story[index]?.key);
    const news = parting < 0 ? [] : story.slice(parting).map(({ sentence }) => sentence);
    told.current = { story, headline };
    count.set(story.length);
    if (headline && headline !== before.headline) news.push(headline);
    if (news.length > 0) announce(...news);
  }, [id, story, headline, announce]);
  return log;
}
