import { expect, test, vi } from 'vitest';
import { Battleship } from '../../index.ts';

/** "00-03" is the ship [[0, 0], [0, 3]]. */
const ship = (text) => text.split('-').map((end) => [...end].map(Number));
const FLEET = '03-00 05-06 08-09 40-20 24-26 28-29 99-99 77-77 79-79 97-97'.split(' ').map(ship);

test('a repeat does no damage, and reports the ship as it is now', () => {
  const field = new Battleship(FLEET);
  const answers = ship('04-04-05-05-06-06-05-30').map((cell) => field.fire(cell));
  expect(answers.join(' ')).toBe('Miss! Miss! Hit! Hit! Sunk! Sunk! Sunk! Hit!');
});

test('the field is printed as ten lines of tab-separated symbols', () => {
  const field = new Battleship(FLEET);
  for (const cell of ship('01-04-05-06-99')) field.fire(cell);
  const drawing = `
    □ * □ □ ~ x x ~ □ □
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    □ ~ ~ ~ □ □ □ ~ □ □
    □ ~ ~ ~ ~ ~ ~ ~ ~ ~
    □ ~ ~ ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ ~ ~ ~ ~ □ ~ □
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ ~ ~ ~ ~ □ ~ x`;
  expect(String(field)).toBe(drawing.trim().replace(/\n +/g, '\n').replaceAll(' ', '\t'));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  field.printField();
  expect(log.mock.calls).toEqual([[String(field)]]);
  log.mockRestore();
});

test.each([
  ['There must be 10 ships, not 9.', FLEET.slice(1)],
  ['There must be 10 ships, not 11.', [...FLEET, ship('60-60')]],
  ['The number of 4-deck ships must be 1, not 0.', FLEET.with(0, ship('60-64'))],
  ['The number of 2-deck ships must be 3, not 4.', FLEET.with(9, ship('60-61'))],
  ['The ships [[4,0],[2,0]] and [[5,1],[5,1]] touch.', FLEET.with(9, ship('51-51'))],
  ['The ships [[4,0],[2,0]] and [[5,0],[5,0]] touch.', FLEET.with(9, ship('50-50'))],
  ['The ships [[4,0],[2,0]] and [[4,0],[4,0]] overlap.', FLEET.with(9, ship('40-40'))],
  ['[[6,0],[7,1]] is not straight', FLEET.with(1, ship('60-71'))],
  ['[[6,0],[7,2]] is not straight', FLEET.with(1, ship('60-72'))],
  ['[[9,0],[10,0]] is off the board', FLEET.with(1, JSON.parse('[[9,0],[10,0]]'))],
  ['A ship is its two ends', FLEET.with(9, ship('60'))],
  ['The ships must be a list', undefined],
])('the constructor throws: %s', (cause, ships) => {
  expect(() => new Battleship(ships)).toThrow(cause);
});

test.each([[[10, 0]], [[0, -1]], [[0.5, 0]], [['0', 0]], [[0]], [[0, 0, 0]], [undefined]])(
  'the shot %j throws',
  (cell) => {
    expect(() => new Battleship(FLEET).fire(cell)).toThrow('off the board');
  },
);

test('a subclass can replace validateField', () => {
  class Duel extends Battleship {
    validateField() {
      if (this.ships.length !== 1) throw new Error('One ship only.');
    }
  }
  expect(new Duel([ship('55-55')]).fire([5, 5])).toBe('Sunk!');
  expect(() => new Duel(FLEET)).toThrow('One ship only.');
});
