import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Rehearsal } from '../../../test/support/rehearsal.ts';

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

test('computers leave each other alone while a person plays', () => {
  const computer = { name: 'Computer', computer: 'easy' };
  const event = new Rehearsal([{ name: 'Kim' }, computer, computer, computer], { format });
  expect(playing(event)).toEqual(['e1 e2']);
  expect(playing(event.wait(120_000))).toEqual(['e1 e2', 'e3 e4']);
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
  expect(playing(event.apply(event.addition()))).toEqual(['e1 e3']);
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
    { numRuns: 30 },
  );
});
