import { expect, test } from 'vitest';
import { presets } from '../../../games/catalog.ts';
import { geometryOf } from '../geometry.ts';
import { LineCounter } from './line-counter.ts';
import { lineTablesOf } from './line-tables.ts';

const SIZES = [3, 2];
const fleet = SIZES.map((size) => ({ name: `${size}-ship`, size }));
const tables = lineTablesOf(geometryOf({ ...presets.classic.rules, rows: 3, columns: 3, fleet }));

// A board is its lines, with "." for a free cell. The cover says how many layouts use each cell.
test.each`
  board            | along     | across    | layouts | cover
  ${'... ...'}     | ${[3]}    | ${[]}     | ${2}    | ${'111 111'}
  ${'... ...'}     | ${[2]}    | ${[]}     | ${4}    | ${'121 121'}
  ${'... ...'}     | ${[3, 2]} | ${[]}     | ${4}    | ${'343 343'}
  ${'... ..x'}     | ${[3, 2]} | ${[]}     | ${1}    | ${'111 110'}
  ${'... ...'}     | ${[2]}    | ${[2]}    | ${4}    | ${'323 323'}
  ${'... ...'}     | ${[3]}    | ${[2]}    | ${0}    | ${'000 000'}
  ${'... ... ...'} | ${[3]}    | ${[2]}    | ${6}    | ${'444 222 444'}
  ${'... .x. ...'} | ${[3]}    | ${[2, 2]} | ${4}    | ${'424 404 424'}
`('$board with $along along and $across across', ({ board, along, across, layouts, cover }) => {
  const lines = board.split(' ').map((line) => [...line]);
  const counter = new LineCounter(lines.length, 3, tables);
  counter.free.set(
    lines.map((line) => line.reduce((free, cell, at) => free | (Number(cell === '.') << at), 0)),
  );
  const ships = along.reduce((set, size) => set | (1 << SIZES.indexOf(size)), 0);
  const subsets = Int32Array.of(0, 1, 2, 3).filter((set) => (set & ships) === set);

  expect(counter.count(across, subsets, 1, false)).toBe(layouts);
  counter.takeCover((line, place, count) => {
    lines[line][place] = count;
  });
  expect(lines.map((line) => line.join('')).join(' ')).toBe(cover);
});
