import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded, shuffled } from '../../../core/random.ts';
import { allCells, formatCell } from '../../../games/battleship/cell.ts';
import { LocalMatch } from '../../../match/local-match.ts';
import { ruledOutCells } from './ruled-out.ts';

const SMALL = { rows: 5, columns: 5, fleet: [{ size: 3 }, { size: 2 }] };

/** The 3-ship lies from B2 to D2, and the 2-ship from A5 to B5. */
function marksAfter(rules, fired) {
  const match = new LocalMatch({ preset: 'solo', rules: { ...SMALL, ...rules }, seed: 0 });
  match.play(1, {
    place: [
      ['B2', 'D2'],
      ['A5', 'B5'],
    ],
  });
  for (const fire of fired.split(' ')) match.play(0, { fire });
  const seen = match.view(0);
  return [...ruledOutCells(seen.rules, seen.view.boards[1].shots)].sort().join(' ');
}

const AROUND_WRECK = 'A1 A2 A3 B1 B3 C1 C3 D1 D3 E1 E2 E3';

test.each([
  [{ touching: 'allowed' }, 'B2 C2 D2', ''],
  [{ touching: 'never' }, 'B2 C2 D2', AROUND_WRECK],
  [{ touching: 'never', onSink: 'name' }, 'B2 C2 D2', AROUND_WRECK],
  [{ touching: 'never' }, 'A1 B2 C2 D2', AROUND_WRECK.slice(3)],
  [{ touching: 'corners' }, 'B2 C2 D2', 'A2 B1 B3 C1 C3 D1 D3 E2'],
  [{ touching: 'never' }, 'C2', 'B1 B3 D1 D3'],
  [{ touching: 'never' }, 'C2 D2', 'B1 B3 C1 C3 D1 D3 E1 E3'],
  [{ touching: 'corners' }, 'C2', ''],
  [{ touching: 'corners' }, 'C2 D2', 'C1 C3 D1 D3'],
  [{ touching: 'corners', directions: ['horizontal'] }, 'C2', 'C1 C3'],
  [{ touching: 'never', directions: ['horizontal', 'vertical', 'diagonal'] }, 'C2', ''],
])('under %j, shots at %s rule out "%s"', (rules, fired, cells) => {
  expect(marksAfter(rules, fired)).toBe(cells);
});

test('no cell of a ship is ever ruled out', () => {
  const rules = fc.record({
    touching: fc.constantFrom('never', 'corners'),
    directions: fc.subarray(['horizontal', 'vertical', 'diagonal'], { minLength: 1 }),
    onSink: fc.constantFrom('name', 'cells'),
  });
  const board = { rows: 7, columns: 7, fleet: [3, 2, 2, 1].map((size) => ({ size })) };
  fc.assert(
    fc.property(rules, fc.nat(), (settings, seed) => {
      const match = new LocalMatch({ preset: 'solo', rules: { ...board, ...settings }, seed });
      match.play(1, { place: 'random' });
      const ships = match.view(1).view.boards[1].ships.flatMap(({ cells }) => cells);
      for (const cell of shuffled(allCells(board), seeded(seed))) {
        match.play(0, { fire: formatCell(cell) });
        const seen = match.view(0);
        const marked = ruledOutCells(seen.rules, seen.view.boards[1].shots);
        expect(ships.filter((part) => marked.has(part))).toEqual([]);
      }
    }),
    { numRuns: 40 },
  );
});
