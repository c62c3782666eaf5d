import { expect, test } from 'vitest';
import { fleetOf, place, refusal, rulesOf } from '../../../test/support/local-play.ts';
import { formatCell } from './cell.ts';
import { placeFleet } from './fleet.ts';
import { DIRECTIONS } from './ship.ts';

const lay = (ships, rules = {}) => placeFleet(rulesOf('classic', rules), place(ships).place);
const PAIR = { fleet: fleetOf(3, 2) };
const SLANTED = { ...PAIR, directions: DIRECTIONS };

test('ships are matched to the fleet by size, equal sizes in order, with ends either way', () => {
  const { value } = lay('J10-J9 C5-A5 A1-A3 F1-C1 E8-A8');
  expect(value.map(({ name, cells }) => `${name} ${cells.map(formatCell)}`)).toEqual([
    'Carrier A8,B8,C8,D8,E8',
    'Battleship C1,D1,E1,F1',
    'Cruiser A5,B5,C5',
    'Submarine A1,A2,A3',
    'Destroyer J9,J10',
  ]);
});

test.each([
  ['A1-E1 A2-D2 A3-C3 A4-C4 A5-B5 A6-B6', {}, 'wrong-fleet', 'this move places 6'],
  ['A1-E1 A2-D2 A3-C3 A4-C4', {}, 'wrong-fleet', 'The fleet is 5 ships'],
  ['A1-C1 A2-C2', PAIR, 'wrong-fleet', 'no ship of size 3 left for A2–C2'],
  ['I1-K1 A2-B2', PAIR, 'invalid-cell', '"K1"'],
  ['A1-C2 A5-B5', PAIR, 'crooked-ship', 'A1–C2'],
  ['A1-C3 A5-B5', PAIR, 'wrong-direction', 'is diagonal, and ships must be horizontal or vertical'],
  ['A1-A3 A5-B5', { ...PAIR, directions: ['vertical'] }, 'wrong-direction', 'is horizontal'],
  ['A2-C2 B1-B2', PAIR, 'ships-overlap', 'The 2-ship at B1–B2 overlaps the 3-ship at A2–C2.'],
  ['A1-C3 B1-A2', SLANTED, 'ships-cross', 'The 2-ship at B1–A2 crosses the 3-ship at A1–C3.'],
  ['C1-A3 A2-B3', SLANTED, 'ships-cross', 'crosses'],
  ['A1-C3 C1-B2', SLANTED, 'ships-overlap', 'overlaps'],
])('%s is refused with its cause', (ships, rules, code, cause) => {
  expect(lay(ships, rules)).toEqual(refusal(code, cause));
});

test.each([
  ['allowed', [undefined, undefined, undefined, undefined]],
  ['corners', ['ships-touch', 'ships-touch', undefined, undefined]],
  ['never', ['ships-touch', 'ships-touch', 'ships-touch', undefined]],
])('touching: %s, along a side, end to end, at a corner and apart', (touching, codes) => {
  const seconds = ['A2-B2', 'D1-E1', 'D2-E2', 'E1-F1'];
  expect(seconds.map((ship) => lay(`A1-C1 ${ship}`, { ...PAIR, touching }).code)).toEqual(codes);
});

test('diagonals may lie side by side, and one cell lies every way', () => {
  expect(lay('A1-C3 B1-C2', SLANTED).ok).toBe(true);
  expect(lay('A1', { fleet: fleetOf(1), directions: ['diagonal'] }).ok).toBe(true);
});

test('the right edge of the widest board does not touch the left', () => {
  expect(lay('X1-Z1 A2-B2', { ...PAIR, columns: 26, touching: 'never' }).ok).toBe(true);
});
