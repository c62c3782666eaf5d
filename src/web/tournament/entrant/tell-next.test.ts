import { expect, test } from 'vitest';
import { speakInTest } from '../../../../test/support/language.ts';
import { Rehearsal } from '../../../../test/support/rehearsal.ts';
import { FORMATS } from '../../../tournament/log.ts';
import { tellResult } from '../rulings.ts';
import { tellNext } from './tell-next.ts';

speakInTest();

const told = (event, entrant) => tellNext(event.view, event.you(entrant)).join(': ');

test('those who never came are told that they are absent, and have no place', () => {
  const event = new Rehearsal(4).noShow('e2').abandon('p2');
  expect(told(event, 'e1')).toMatch(/champion/);
  for (const entrant of ['e2', 'e3', 'e4']) {
    expect(told(event, entrant)).toMatch(
      /^You are marked absent: Without a game, you have no place/,
    );
  }
});

test('a withdrawn finalist is told of the withdrawal, and of the place that they keep', () => {
  const event = new Rehearsal(4).win('e1').win('e3').withdraw('e1');
  expect(told(event, 'e1')).toMatch(
    /^The organiser has withdrawn you: You finished in place 2 of 4/,
  );
});

test('whoever has the bye in the last round is told so', () => {
  const event = new Rehearsal(3, { format: 'swiss', rounds: 1 });
  expect(told(event, 'e3')).toMatch(/^You have the bye in the last round: It counts as a win/);
});

test.each([
  ['swiss', 'Round 1 of 2 · Then you sit out'],
  ['timed', 'You have 0 points. You step out after this game.'],
])('in %s, whoever steps out during a game is told so', (format, detail) => {
  expect(told(new Rehearsal(4, { format }).stepOut('e1'), 'e1')).toBe(
    `You play player1: ${detail}`,
  );
});

test.each(FORMATS)('in %s, whatever happens can be put in words', (format) => {
  const said = new Set();
  for (let seed = 1; seed <= 5; seed++) {
    const event = new Rehearsal(7, { format }, seed);
    event.playOut(40, () => {
      const { view } = event;
      for (const { id } of view.entrants) said.add(told(event, id));
      for (const pairing of view.pairings) if (pairing.outcome) said.add(tellResult(view, pairing));
    });
  }
  expect(said.size).toBeGreaterThan(20);
  expect([...said].filter((words) => /undefined|null|NaN|^ /.test(words))).toEqual([]);
});
