import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Rehearsal } from '../../../test/support/rehearsal.ts';
import { sized } from '../../../test/support/sized.ts';
import { delaysOfBell } from '../bell.ts';

const format = 'timed';
const playing = ({ live }) => live.map(({ slots }) => slots.toSorted().join(' '));

test('the longest waiter is paired first, and not with the last opponent', () => {
  const event = new Rehearsal(3, { format });
  expect(playing(event)).toEqual(['e1 e2']);
  expect(event.you('e3').next).toEqual({ step: 'round' });
  expect(playing(event.wait(1000).win('e1'))).toEqual(['e2 e3']);
  expect(playing(event.wait(1000).win('e3'))).toEqual(['e1 e3']);
});

test('two who have just met wait a little for others, and longer each time', () => {
  const event = new Rehearsal(4, { format }).wait(1000).win('e1');
  expect(playing(event.wait(19_999))).toEqual(['e3 e4']);
  expect(playing(event.wait(1))).toEqual(['e3 e4', 'e1 e2']);
  expect(playing(event.win('e1').wait(39_999))).toEqual(['e3 e4']);
  expect(playing(event.win('e3'))).toEqual(['e1 e3', 'e2 e4']);
});

test('two alone play again at once, taking turns to start', () => {
  const event = new Rehearsal(2, { format }).win('e1').win('e1').win('e2');
  const starters = event.tournament.pairings.map(({ slots, games }) => slots[games[0].first]);
  expect(starters.toSorted()).toEqual(['e1', 'e1', 'e2', 'e2']);
});

test('computers meet each other only in a field of their own', () => {
  const computer = { name: 'Computer', computer: 'easy' };
  const event = new Rehearsal([{ name: 'Kim' }, computer, computer, computer], { format });
  expect(playing(event.wait(200_000))).toEqual(['e1 e2']);
  expect(playing(event.stepOut('e1').win('e1').wait(50_000))).toEqual([]);
  expect(playing(new Rehearsal([computer, computer], { format }))).toEqual(['e1 e2']);
});

test('only those who are there are paired', () => {
  const event = new Rehearsal(4, { format, away: ['e1', 'e4'] });
  expect(playing(event)).toEqual(['e2 e3']);
  expect(playing(event.present('e1').present('e1', false).present('e4'))).toEqual(['e2 e3']);
  expect(playing(event.present('e1'))).toEqual(['e2 e3', 'e1 e4']);
});

test('whoever steps out finishes their game, and is paired again once back', () => {
  const event = new Rehearsal(2, { format }).stepOut('e1');
  expect(event.you('e1')).toMatchObject({ next: { step: 'play' }, canComeBack: true });
  expect(playing(event.win('e1'))).toEqual([]);
  expect(event.view.standings[0]).toMatchObject({ entrant: 'e1', wins: 1 });
  expect(playing(event.apply(event.comeback('e1')))).toEqual(['e1 e2']);
});

test('nobody waits twice for a no-show, and a latecomer plays at once', () => {
  const event = new Rehearsal(2, { format }).noShow('e2');
  expect(playing(event)).toEqual([]);
  expect(playing(event.apply(event.addition()).present('e3'))).toEqual(['e1 e3']);
});

test('a pause stops the countdown, and a game under way at the bell counts for nobody', () => {
  const event = new Rehearsal(2, { format, durationSeconds: 60 }).win('e2').wait(10_000);
  expect(event.pause().wait(500_000).view).toMatchObject({ state: 'paused', remainingMs: 50_000 });
  expect(event.pause(false).wait(49_999).view).toMatchObject({ state: 'running', remainingMs: 1 });
  expect(event.wait(1).view).toMatchObject({
    state: 'over',
    remainingMs: 0,
    pairings: [{ outcome: 'played' }, { outcome: 'void', cause: 'bell' }],
    standings: [
      { entrant: 'e2', wins: 1, losses: 0 },
      { entrant: 'e1', wins: 0, losses: 1 },
    ],
    winner: 'e2',
    runnerUp: 'e1',
  });
});

test('the bell waits out each long delay of the server once, unless it was due already', () => {
  const event = new Rehearsal(2, { format, durationSeconds: 60 });
  const lost = (now, ...spans) =>
    delaysOfBell(event.tournament, {
      now,
      delays: spans.map(([from, to, log]) => ({ from, to, log })),
    });
  const spans = [
    [1000, 1500],
    [10_000, 15_000],
    [12_000, 90_000],
    [90_000, 95_000, 'other'],
  ];
  expect(lost(99_000, [61_000, 99_000])).toEqual([]);
  expect(lost(99_000, ...spans)).toEqual([{ type: 'delay', at: 99_000, ms: 80_000 }]);
  event.apply({ ok: true, value: lost(99_000, ...spans) });
  expect([event.tournament.bellAt, lost(100_000, ...spans)]).toEqual([140_000, []]);
});

test('starts stay even, and of two with equal wins the one who lost less is ahead', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 16 }), fc.nat(), (entrants, seed) => {
      const { view, tournament } = new Rehearsal(entrants, { format }, seed).playOut();
      const balances = new Map(tournament.field.map((id) => [id, 0]));
      for (const { slots, games } of tournament.pairings) {
        const [starter, second] = [slots[games[0].first], slots[1 - games[0].first]];
        expect(balances.get(starter)).toBeLessThanOrEqual(balances.get(second));
        balances.set(starter, balances.get(starter) + 1).set(second, balances.get(second) - 1);
      }
      expect(Math.max(...[...balances.values()].map(Math.abs))).toBeLessThanOrEqual(3);
      const sorted = view.standings.toSorted((a, b) => b.wins - a.wins || a.losses - b.losses);
      expect(view.standings).toEqual(sorted);
    }),
    { numRuns: sized(15, 30) },
  );
});
