import { expect, test } from 'vitest';
import { readCells } from './typed-cells.ts';

test.each([
  ['b 7', ['b7']],
  ['fire B-7', ['B7']],
  ['a10,a1', ['a10', 'a1']],
  ['1a 2b', ['1a', '2b']],
  ['A1-A5', ['A1', 'A5']],
  ['a 1 to a 5', ['a1', 'a5']],
  ['Ｂ７', ['Ｂ７']],
  ['B7x', ['B7x']],
  ['AA1', ['AA1']],
  ['110', ['110']],
])('the cells in %j', (line, cells) => {
  expect(readCells(line)).toEqual(cells);
});
