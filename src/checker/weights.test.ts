import { expect, test } from 'vitest';
import { battleshipClass } from './exercises/battleship-class.ts';
import { headsOf } from './verdict.ts';
import { readWeights } from './weights.ts';

const read = (text, marking = {}) =>
  Object.fromEntries(readWeights(text, headsOf(battleshipClass), marking));

test.each([
  'hit,2\nany-order,1.5',
  'Requirement;Weight\r\nhit;2\r\n\r\n;\r\nany-order;1,5\r\nTotal;3,5',
  'Weights, 2026\n\nid,points\n"Hit","2"\n"Any order","1,5"\n',
  '# Term 2\nhit: 2  # the basics\nany_order = 1.5 points',
  'hit 2\nany-order   1.5',
  'hit\tA shot is a hit, at last.\t2\nany-order\tIn any order.\t1.5',
  '| id | weight |\n| --- | --- |\n| hit | 2% |\n| any-order | 1.5% |',
  '{ "hit": 2, "ANY-ORDER": "1.5" }',
])('weights are read from %j', (text) => {
  expect(read(text)).toEqual({ hit: 2, 'any-order': 1.5 });
});

test.each([
  [
    'hit,2\nsink,1\noverlap,3',
    'no requirement is named "sink" or "overlap". The requirements are instances,',
  ],
  ['hitt,2\nmiss,1', 'named "hitt"'],
  ['hit,1,5', 'line 1 has several numbers (1 and 5) for hit'],
  ['hit;1,000', 'two ways'],
  ['miss,1\nhit,lots', 'line 2 has no number for hit'],
  ['hit,-1', 'a weight is from 0'],
  ['hit,1\nhit,2', 'hit has two weights'],
  ['print-field,2', 'print-field counts only with --extras'],
  ['', 'it has none'],
])('%j is refused', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('an extra task has a weight once it counts', () => {
  expect(read('print_field,2', { extras: true })).toEqual({ 'print-field': 2 });
});
