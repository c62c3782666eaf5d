import { expect, test } from 'vitest';
import { fireAtDodger, huntFor, placesIn } from './lone-ship.ts';

function resultsOf(pond, cells) {
  const shots = [];
  for (const cell of cells.split(' ')) shots.push(fireAtDodger(pond, shots, cell));
  return shots.map(({ result }) => result);
}

test('a dodging ship is caught by the last cell of its pattern, and no sooner', () => {
  const pond = { rows: 4, columns: 4 };
  const pair = resultsOf({ ...pond, length: 2 }, 'B1 D1 A2 C2 B3 D3 A4 C4');
  expect(pair.indexOf('hit')).toBe(7);
  expect(resultsOf({ ...pond, length: 3 }, 'B1 A2 D2 C3 B4').indexOf('hit')).toBe(4);
});

test('a dodging ship sinks once it has nowhere left to go', () => {
  expect(resultsOf({ rows: 2, columns: 3, length: 3 }, 'A1 A2 B2 C2')).toEqual([
    'miss',
    'hit',
    'hit',
    'sunk',
  ]);
});

test('every ship along an edge, and no other, makes the counting hunter miss three times', () => {
  const pond = { rows: 5, columns: 5, length: 3 };
  const places = placesIn(pond, []);
  expect(places.filter((ship) => huntFor(pond, ship).length > 3)).toEqual(
    places.filter((ship) => ship.every((cell) => /[AE15]/.test(cell))),
  );
});
