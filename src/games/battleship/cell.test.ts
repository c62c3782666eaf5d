import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusal } from '../../../test/support/local-play.ts';
import { allCells, cellAt, cellNamed, columnOf, formatCell, parseCell, rowOf } from './cell.ts';

const TEN = { rows: 10, columns: 10 };
const read = (text, size = TEN) => {
  const cell = parseCell(text, size);
  return cell.ok ? formatCell(cell.value) : undefined;
};

test('the letter is the column and the number the row, from the top left', () => {
  expect(formatCell(cellAt(TEN, 0, 0))).toBe('A1');
  expect([rowOf(cellNamed('B7')), columnOf(cellNamed('B7'))]).toEqual([6, 1]);
});

test('every cell of the largest board reads back as itself', () => {
  const size = { rows: 26, columns: 26 };
  const names = allCells(size).map(formatCell);
  expect(new Set(names).size).toBe(676);
  expect(names.map((name) => read(name.toLowerCase(), size))).toEqual(names);
});

test.each([
  ...['B7', 'b7', ' B7\t', '\u00a0B7\u00a0', 'B 7', 'B\u00a07', 'B-7', 'B.7', '7B', '7-b', 'B07'],
  ...['Ｂ７', 'ｂ－７', '\u3000Ｂ\u3000７'],
])('%j is B7', (text) => {
  expect(read(text)).toBe('B7');
});

test('A10 is never A1', () => {
  expect(['A10', 'a 10', '10A', 'A010'].map((text) => read(text))).toEqual(Array(4).fill('A10'));
  expect(read('A10', { rows: 9, columns: 9 })).toBeUndefined();
});

test.each([
  ...['', 'B', '7', 'B0', 'B00', 'B7x', '110', 'K1', 'A11', 'A100', 'BB7', 'B1 0', 'B--7', 'B²'],
  ...['B7,C7', 'B٧', 'constructor'],
])('%j is refused with the valid range', (text) => {
  expect(parseCell(text, TEN)).toEqual(refusal('invalid-cell', 'from A1 to J10'));
});

test.each(['\u04127', '\u04101', '\u03927'])('the look-alike %s is refused as such', (text) => {
  expect(parseCell(text, TEN)).toEqual(refusal('invalid-cell', 'a Latin letter'));
});

test('a board that is not square keeps its axes', () => {
  const wide = { rows: 3, columns: 8 };
  expect(read('H3', wide)).toBe('H3');
  expect(parseCell('C8', wide)).toEqual(refusal('invalid-cell', 'from A1 to H3'));
});

test('any text is a cell of the board with that letter and number, or gets a short refusal', () => {
  const nearMiss = fc.string({ unit: fc.constantFrom(...'aBjkＢВ01179７ .-\u00a0'), maxLength: 4 });
  fc.assert(
    fc.property(fc.oneof(nearMiss, nearMiss, fc.string({ unit: 'binary', size: '+1' })), (text) => {
      const cell = parseCell(text, TEN);
      if (!cell.ok) return cell.code === 'invalid-cell' && [...cell.detail].length < 160;
      const plain = text.normalize('NFKC').toUpperCase();
      const spelled = plain.replace(/[^A-Z]/g, '') + Number(plain.replace(/\D/g, ''));
      return allCells(TEN).includes(cell.value) && formatCell(cell.value) === spelled;
    }),
    { numRuns: 10_000 },
  );
});
