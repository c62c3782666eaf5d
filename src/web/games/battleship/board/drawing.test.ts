import { expect, test } from 'vitest';
import { speakInTest } from '../../../../../test/support/language.ts';
import { describeCell, drawingOf } from './drawing.ts';

speakInTest();

const yawl = { name: 'Yawl', cells: ['A1', 'B1'] };
const hit = { cell: 'A1', result: 'hit' };
const sunk = { cell: 'B1', result: 'sunk', ship: 'Yawl' };

test('a wreck is drawn whole where its place is known, and otherwise only its last cell', () => {
  const marksOf = (board) => [...drawingOf(board).marks.values()];
  expect(marksOf({ ships: null, shots: [hit, sunk] })).toEqual(['hit', 'sunk']);
  expect(marksOf({ ships: [yawl], shots: [hit, sunk] })).toEqual(['sunk', 'sunk']);
  expect(marksOf({ ships: null, shots: [hit, { ...sunk, cells: yawl.cells }] })).toEqual([
    'sunk',
    'sunk',
  ]);
});

test('a repeat leaves a cell its first result', () => {
  const drawing = drawingOf({ ships: [yawl], shots: [hit, { cell: 'A1', result: 'repeat' }] });
  expect(describeCell(drawing, 'A1')).toEqual(['Yawl', 'hit', 'already attacked']);
});
