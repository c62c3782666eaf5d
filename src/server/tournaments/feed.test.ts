import { expect, onTestFinished, test, vi } from 'vitest';
import { Rehearsal } from '../../../test/support/rehearsal.ts';
import { TournamentFeed } from './feed.ts';

test("other people's results are gathered, and an entrant's own are sent at once", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const event = new Rehearsal(100);
  const sent = [];
  const feed = new TournamentFeed(({ revision }) => sent.push(revision));
  const offer = ({ tournament }) => {
    feed.offer(tournament, 'e1');
    return tournament.revision;
  };

  const first = offer(event);
  offer(event.win('p9', 'e17'));
  const gathered = offer(event.win('p20', 'e39'));
  expect(sent).toEqual([first]);
  vi.advanceTimersByTime(4000);
  const own = offer(event.win('p1', 'e1'));
  offer(event.win('p30', 'e59'));
  feed.stop();
  vi.runAllTimers();
  expect(sent).toEqual([first, gathered, own]);
});
