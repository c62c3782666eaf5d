import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Rehearsal } from '../../../test/support/rehearsal.ts';
import { sized } from '../../../test/support/sized.ts';
import { FORMATS } from '../log.ts';
import { openGameOf } from '../pairing.ts';
import { extendTournament, openTournament } from '../tournament.ts';
import { viewTournament } from '../view.ts';

const games = (view) => view.pairings.filter(({ entrants }) => !entrants.includes(null));
const sides = (pairings) => pairings.map(({ entrants }) => entrants.join(' ').trim());
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

function expectSound(event) {
  const { view, tournament } = event;
  expect(view.state).toBe('over');
  expect(view.upcoming).toEqual([]);
  const byes = view.pairings.filter(({ bye }) => bye).map(({ entrants }) => entrants[0]);
  const meetings = games(view).map(({ entrants }) => entrants.toSorted().join());
  const faults = view.pairings.filter(
    ({ entrants, matches, outcome, winner }) =>
      (entrants[0] !== null && entrants[0] === entrants[1]) ||
      (entrants.includes(null) && matches.length > 0) ||
      (outcome === 'void' ? winner !== null : !winner || !entrants.includes(winner)),
  );
  expect(faults).toEqual([]);
  expect(new Set(byes.filter(Boolean)).size).toBe(byes.filter(Boolean).length);
  if (!['double-elimination', 'timed'].includes(view.format)) {
    expect(new Set(meetings).size).toBe(meetings.length);
  }
  const listed = [...view.standings, ...view.unplaced].map(({ entrant }) => entrant);
  expect(listed.toSorted()).toEqual(tournament.field.toSorted());
  const cameToPlay = new Set(
    view.pairings.flatMap(({ entrants, outcome, cause, score, winner }) => {
      if (outcome === 'awarded' || score[0] + score[1] > 0) return entrants;
      return cause === 'no-show' ? winner : [];
    }),
  );
  expect(view.standings.filter(({ entrant }) => !cameToPlay.has(entrant))).toEqual([]);
  const played = games(view).filter(({ score }) => score[0] + score[1] > 0);
  const unplaced = new Set(view.unplaced.map(({ entrant }) => entrant));
  expect(played.filter(({ entrants }) => entrants.some((id) => unplaced.has(id)))).toEqual([]);
  expect(new Set(view.entrants.map(({ label }) => label)).size).toBe(view.entrants.length);
  if (view.winner) expect(view.standings[0]).toMatchObject({ entrant: view.winner, rank: 1 });
  if (view.runnerUp) expect(view.standings[1]).toMatchObject({ entrant: view.runnerUp, rank: 2 });
  expect(extendTournament(openTournament(tournament.setup), event.log)).toEqual(tournament);
}

describe.each(FORMATS)('%s', (format) => {
  const most = { 'round-robin': 24, timed: 40 }[format] ?? sized(40, 130);

  test('ends soundly whatever happens', () => {
    const plan = fc.record({
      entrants: fc.oneof(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 2, max: most })),
      bestOf: format === 'timed' ? fc.constant(1) : fc.constantFrom(1, 1, 3),
      order: fc.constantFrom('listed', 'shuffled'),
      seeded: format === 'single-elimination' ? fc.boolean() : fc.constant(undefined),
      trouble: fc.constantFrom(3, 10, 40, 100),
      seed: fc.nat(),
    });
    fc.assert(
      fc.property(plan, ({ entrants, trouble, seed, ...choices }) => {
        const event = new Rehearsal(entrants, { format, ...choices }, seed);
        event.playOut(trouble, () => {
          const playing = event.tournament.pairings.filter(openGameOf).flatMap((p) => p.slots);
          expect(new Set(playing).size).toBe(playing.length);
          if (entrants > 12) return;
          for (const { id } of event.tournament.entrants) {
            const { next } = viewTournament(event.tournament, id).you;
            expect(next.step === 'play').toBe(playing.includes(id));
          }
        });
        expectSound(event);
      }),
      { numRuns: sized(20, 60) },
    );
  });

  test('has a winner and a runner-up when everyone plays', () => {
    for (const entrants of [...range(2, sized(9, 20)), 33, most]) {
      const event = new Rehearsal(entrants, { format }, entrants).playOut();
      expectSound(event);
      expect([event.view.winner, event.view.runnerUp]).not.toContain(null);
    }
  });

  test('ends without a winner when nobody comes', () => {
    const event = new Rehearsal(8, { format });
    while (event.live.length > 0) event.abandon(event.live[0].id);
    event.playOut();
    expect(event.view).toMatchObject({
      state: 'over',
      winner: null,
      runnerUp: null,
      standings: [],
    });
  });
});

describe('single elimination', () => {
  test.each([false, true])('takes N − 1 pairings and no second bye (seeded: %s)', (isSeeded) => {
    for (const entrants of range(2, sized(40, 200))) {
      const { pairings, upcoming } = new Rehearsal(entrants, { seeded: isSeeded }).view;
      const all = [...pairings, ...upcoming];
      expect(all.filter(({ bye }) => !bye)).toHaveLength(entrants - 1);
      const byId = new Map(all.map((pairing) => [pairing.id, pairing]));
      for (const bye of all.filter((pairing) => pairing.bye)) {
        if (isSeeded) expect(bye.round).toBe(1);
        for (let on = byId.get(bye.next.winner); on; on = byId.get(on.next.winner)) {
          expect(on.bye).toBe(false);
        }
      }
    }
  });

  test('pairs neighbours, and lists the bye first in the next round', () => {
    const event = new Rehearsal(5).win('p1', 'e1').win('p2', 'e4');
    expect(sides(event.view.pairings)).toEqual(['e1 e2', 'e3 e4', 'e5', 'e5 e1', 'e4']);
    expect(event.win('p4', 'e1').win('p6', 'e4').view).toMatchObject({
      winner: 'e4',
      runnerUp: 'e1',
    });
    expect(event.view.standings.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 4]);
  });

  test('gives the byes to the best seeds', () => {
    const { pairings } = new Rehearsal(6, { seeded: true }).view;
    expect(sides(pairings)).toEqual(['e1', 'e4 e5', 'e2', 'e3 e6']);
  });
});

describe('double elimination', () => {
  const format = 'double-elimination';

  test('puts out seven players at their second loss, best of 3', () => {
    for (const seed of range(1, sized(12, 40))) {
      const { view } = new Rehearsal(7, { format, bestOf: 3 }, seed).playOut();
      const [champion, ...rest] = view.standings;
      expect(rest.map(({ losses }) => losses)).toEqual([2, 2, 2, 2, 2, 2]);
      expect(view.standings.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 5, 7]);
      expect(games(view)).toHaveLength(12 + champion.losses);
      for (const { score } of games(view)) expect(Math.max(...score)).toBe(2);
    }
  });

  test('resets the grand final only if the challenger wins it', () => {
    const final = () => new Rehearsal(2, { format }).win('p1', 'e1');
    expect(final().win('p2', 'e1').view).toMatchObject({ winner: 'e1', upcoming: [] });
    const reset = final().win('p2', 'e2');
    expect(reset.view.state).toBe('running');
    expect(reset.win('p3', 'e1').view).toMatchObject({ winner: 'e1', runnerUp: 'e2' });
  });

  test.each([8, 16, 20, 32, 64])(
    'of %i puts off rematches as long as any drop-down could',
    (size) => {
      const { pairings } = new Rehearsal(size, { format }).tournament;
      // Whoever loses a pairing may have beaten the loser of any that feeds it.
      const beaten = new Map(pairings.map(({ id }) => [id, []]));
      const dropped = new Map(pairings.map(({ id }) => [id, [[], []]]));
      let mostLeft = 0;
      for (const { id, bracket, round, slots, next } of pairings) {
        if (bracket === 'winners') {
          beaten.get(next.winner.pairing).push(id, ...beaten.get(id));
          if (next.loser && !slots.includes('bye'))
            dropped.get(next.loser.pairing)[next.loser.seat].push(id);
        } else if (bracket === 'losers') {
          const [one, two] = dropped.get(id);
          const met = (a, b) => a.some((x) => b.some((y) => beaten.get(x).includes(y)));
          const ahead = pairings.filter((p) => p.bracket === 'losers' && p.round >= round);
          if (met(one, two) || met(two, one)) mostLeft = Math.max(mostLeft, ahead.length + 2);
          dropped.get(next.winner.pairing)[next.winner.seat].push(...one, ...two);
        }
      }
      // With more left than this, each drop has a part of the bracket to itself.
      expect(mostLeft).toBeLessThanOrEqual({ 8: 4, 16: 6, 20: 8, 32: 8, 64: 12 }[size]);
    },
  );

  test('keeps the numbering that stored logs rely on', () => {
    const { pairings } = new Rehearsal(5, { format }).tournament;
    const route = ({ id, bracket, round, next }) =>
      `${id} ${bracket}${round} ${next.winner?.pairing ?? '-'} ${next.loser?.pairing ?? '-'}`;
    expect(pairings.map(route)).toEqual([
      'p1 winners1 p5 -',
      'p2 winners1 p5 p8',
      'p3 winners1 p6 -',
      'p4 winners1 p6 -',
      'p5 winners2 p7 p9',
      'p6 winners2 p7 p8',
      'p7 winners3 p11 p10',
      'p8 losers1 p9 -',
      'p9 losers2 p10 -',
      'p10 losers3 p11 -',
      'p11 final1 p12 p12',
      'p12 final2 - -',
    ]);
  });
});

describe('round robin', () => {
  const format = 'round-robin';

  test('has everyone meet everyone, once a round at most', () => {
    for (const entrants of [2, 3, 6, 7, 64]) {
      const { pairings } = new Rehearsal(entrants, { format }).view;
      const turns = pairings.flatMap((p) => p.entrants.map((id) => `${p.round} ${id}`));
      expect(pairings).toHaveLength((entrants * (entrants - 1)) / 2);
      expect(new Set(turns).size).toBe(turns.length);
    }
  });

  test('shares out the starts, with latecomers too', () => {
    for (const entrants of range(2, 13)) {
      const event = new Rehearsal(entrants, { format }, entrants);
      if (entrants % 3 === 0) event.apply(event.addition());
      const { pairings, field } = event.playOut().tournament;
      for (const id of field) {
        const starts = pairings.filter(({ slots, games }) => slots[games[0].first] === id).length;
        expect(Math.abs(2 * starts - (field.length - 1))).toBeLessThanOrEqual(1);
      }
    }
  });

  test('breaks a tie head to head', () => {
    const beats = ['e2 e1', 'e1 e3', 'e1 e4', 'e2 e3', 'e4 e2', 'e3 e4'];
    const event = new Rehearsal(4, { format });
    while (event.live.length > 0) {
      const { id, slots } = event.live[0];
      event.win(id, slots[beats.includes(slots.join(' ')) ? 0 : 1]);
    }
    expect(event.view.standings.map(({ entrant }) => entrant)).toEqual(['e2', 'e1', 'e3', 'e4']);
    expect(event.view.standings[0].tieBreaks).toMatchObject({ headToHead: 1, sonnebornBerger: 3 });
  });

  test('breaks a perfect circle by lot', () => {
    const event = new Rehearsal(3, { format });
    while (event.live.length > 0) {
      const { id, slots } = event.live[0];
      event.win(id, slots[['e1 e2', 'e2 e3', 'e3 e1'].includes(slots.join(' ')) ? 0 : 1]);
    }
    expect(event.view.standings.map(({ tieBreaks }) => tieBreaks.lot)).toEqual([1, 2, 3]);
    expect(event.view.decidedBy).toBe('lot');
  });
});
