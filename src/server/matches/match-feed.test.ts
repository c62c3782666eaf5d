import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newMatch, playAll, playAs, randomMove } from '../../../test/support/local-play.ts';
import { pick, seeded } from '../../core/random.ts';
import { PRESET_NAMES } from '../../games/catalog.ts';
import { seeMatch, withChange } from '../../match/change.ts';
import { extendMatch, isOver, seatsToMove } from '../../match/match.ts';
import { viewMatch, viewMoves } from '../../match/view.ts';
import { MatchFeed } from './match-feed.ts';

const VARIANTS = [
  ...PRESET_NAMES.map((preset) => [preset, {}]),
  ['trio', { shots: 4, repeats: 'waste-turn', onHit: 'name' }],
  ['quick', { openBoards: true, again: 'on-hit' }],
];
const RANDOM = { place: 'random' };
const SETUPS = [
  {},
  { secondsPerMove: 30 },
  { secondsPerMove: 30, tournament: { id: 't', pairing: 'p', noShowSeconds: 60 } },
];

/** Mostly a move, and now and then anything else that a log can hold. */
function next(match, at, random) {
  const seat = random.below(2);
  const movers = seatsToMove(match);
  if (movers.length > 0 && random.below(8) > 0) {
    const mover = pick(movers, random);
    return playAs(match, mover, randomMove(match, mover, random), { random, at });
  }
  if (match.paused) return extendMatch(match, [{ type: 'resume', at }]);
  const others = [
    { type: 'rewind', seat, ply: Math.max(0, match.line.length - random.below(4)) },
    { type: 'rename', seat, name: `Name ${at}` },
    { type: 'arrive', seat },
    ...(isOver(match)
      ? [{ type: 'offer-rematch', seat }]
      : [
          { type: 'pause', spentMs: 5 },
          { type: 'end', winner: seat, reason: 'resigned' },
        ]),
  ];
  return extendMatch(match, [{ at, ...pick(others, random) }]);
}

/** A page, which knows only what it was sent. */
function openPage(match, viewer, moment) {
  const page = { viewer, seen: undefined, changes: 0 };
  const watcher = {
    state(json) {
      page.seen = JSON.parse(json);
    },
    change(json) {
      page.seen = withChange(page.seen, JSON.parse(json));
      page.changes++;
    },
  };
  page.feed = new MatchFeed(watcher, { moment });
  page.feed.offer(match);
  page.feed.showTo(viewer);
  return page;
}

test('changes, folded, equal the whole view and history for every viewer', () => {
  let changes = 0;
  const games = [fc.constantFrom(...VARIANTS), fc.constantFrom(...SETUPS), fc.nat()];
  fc.assert(
    fc.property(...games, ([preset, rules], setup, seed) => {
      const random = seeded(seed);
      let match = newMatch(preset, rules, setup);
      const moment = () => ({ now: 100 * match.log.length + 7, restartedAt: 0 });
      const pages = [0, 1, 'spectator', 'spectator'].map((eyes) => openPage(match, eyes, moment));
      while (match.log.length < 70) {
        match = next(match, moment().now, random);
        // A page on another server may hear of several entries at once.
        for (const { feed } of pages) if (random.below(5) > 0) feed.offer(match);
        const { feed, viewer } = pick(pages, random);
        feed.offer(match);
        const whole = { view: viewMatch(match, viewer, moment()), moves: viewMoves(match, viewer) };
        expect(pages.find((page) => page.feed === feed).seen).toEqual(whole);
      }
      changes += pages[0].changes;
    }),
    { numRuns: 50 },
  );
  expect(changes).toBeGreaterThan(500);
});

test('the whole of a long match waits its turn, and shows what happened meanwhile', async () => {
  const start = playAll(newMatch('classic', { repeats: 'waste-turn' }), RANDOM, RANDOM);
  const shot = (index) => ({ type: 'move', at: 0, seat: index % 2, move: { fire: ['A1'] } });
  const long = extendMatch(
    start,
    Array.from({ length: 1000 }, (_, index) => shot(index)),
  );
  const pages = [0, 1].map((viewer) => openPage(long, viewer, () => undefined));
  const longer = extendMatch(long, [shot(0)]);
  pages[0].feed.offer(longer);
  pages[1].feed.stop();
  expect(pages[0].seen).toBeUndefined();
  await expect.poll(() => pages[0].seen).toEqual(seeMatch(longer, 0));
  const longest = extendMatch(longer, [shot(1)]);
  pages[0].feed.offer(longest);
  expect(pages[0]).toMatchObject({ changes: 1, seen: seeMatch(longest, 0) });
  expect(pages[1].seen).toBeUndefined();
});
