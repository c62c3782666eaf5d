import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Rehearsal } from '../../../test/support/rehearsal.ts';
import { sized } from '../../../test/support/sized.ts';
import { FORMATS } from '../../tournament/log.ts';
import { viewTournament } from '../../tournament/view.ts';
import { foldTournament } from '../../wire/tournament-changes.ts';
import { now } from '../time.ts';
import { TournamentFeed } from './feed.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const pupils = (count) =>
  Array.from({ length: count }, (_, index) => ({
    name: `Pupil number ${index}`,
    tokenHash: `secret-e${index + 1}`,
  }));

/** Pages that fold what they are sent, and keep its text. */
function watch(event, viewers) {
  let tell = null;
  const ledger = {
    watch(_, listener) {
      tell = listener;
      return () => {};
    },
  };
  const feed = new TournamentFeed(ledger, 'cup');
  const pages = viewers.map((viewer) => {
    const page = { viewer, texts: [], tokenHash: viewer === 'organiser' ? '' : `secret-${viewer}` };
    const receive = (fold) => (json) => {
      page.texts.push(json);
      page.view = fold(page.view, JSON.parse(json));
    };
    const state = receive((_, view) => view);
    page.watcher = { state, change: receive(foldTournament) };
    feed.enter(page);
    feed.show(page, viewer, event.tournament);
    return page;
  });
  return { pages, offer: () => tell(event.tournament) };
}

test.each(FORMATS)(
  'in %s, changes fold to the whole view for every viewer, and hold no secret',
  (format) => {
    const plan = fc.tuple(fc.constantFrom(2, 3, 5, 8, 17), fc.constantFrom(0, 30, 70), fc.nat());
    fc.assert(
      fc.property(plan, ([count, trouble, seed]) => {
        const event = new Rehearsal(pupils(count), { format }, seed);
        const viewers = ['spectator', 'organiser', ...event.tournament.field.slice(0, 4)];
        const { pages, offer } = watch(event, viewers);
        const expectWhole = () => {
          vi.runAllTimers();
          for (const { viewer, view } of pages) {
            const whole = viewTournament(event.tournament, viewer, now());
            expect(JSON.stringify(view)).toBe(JSON.stringify(whole));
          }
        };
        event.playOut(trouble, () => {
          offer();
          if (event.given.random.below(4) === 0) expectWhole();
        });
        expectWhole();
        // The views have no secret, and a compressed change only what they have.
        const all = pages.flatMap(({ texts, view }) => [...texts, JSON.stringify(view)]);
        expect(all.join()).not.toMatch(/secret|Hash"|"key"|"card"/);
      }),
      { numRuns: sized(4, 12) },
    );
  },
);

test('a result in a round robin of 64 costs a page at most 5 KB', () => {
  const event = new Rehearsal(pupils(64), { format: 'round-robin' });
  const { pages, offer } = watch(event, ['e1']);
  const sizes = [];
  let results = 0;
  const every = sized(96, 12);
  // One result in so many is measured, from a page that has had the one before it.
  event.playOut(0, () => {
    if (++results % every > 1) return;
    offer();
    vi.runAllTimers();
    if (results % every === 1) sizes.push(Buffer.byteLength(pages[0].texts.at(-1)));
  });
  expect(sizes).toHaveLength(2016 / every);
  expect(Math.max(...sizes)).toBeLessThan(5000);
});

test("other people's results are gathered, and an entrant's own and rulings are sent at once", () => {
  const event = new Rehearsal(pupils(100));
  const { pages, offer } = watch(event, ['e1']);
  const isSentAtOnce = (act) => {
    act();
    offer();
    return pages[0].view.revision === event.view.revision;
  };
  expect(isSentAtOnce(() => event.win('e17'))).toBe(true);
  expect(isSentAtOnce(() => event.win('e39'))).toBe(false);
  expect(isSentAtOnce(() => vi.advanceTimersByTime(1000))).toBe(true);
  expect(isSentAtOnce(() => event.win('e1'))).toBe(true);
  expect(isSentAtOnce(() => event.award('p30', 'e59'))).toBe(true);
});

test('the desk sees a new entrant at once, however large the field', () => {
  const event = new Rehearsal(pupils(100), { format: 'swiss' });
  const { pages, offer } = watch(event, ['organiser', 'spectator']);
  for (const name of ['Late', 'Later']) {
    event.apply(event.addition(name));
    offer();
  }
  expect(pages.map(({ view }) => view.entrants.length)).toEqual([102, 101]);
});

test('whoever holds a replaced token watches on as a spectator', () => {
  const event = new Rehearsal(pupils(2));
  const { pages, offer } = watch(event, ['e1']);
  event.apply({ ok: true, value: [{ type: 'reissue', entrant: 'e1', tokenHash: 'new' }] });
  offer();
  expect(pages[0].view.you).toBeNull();
});
