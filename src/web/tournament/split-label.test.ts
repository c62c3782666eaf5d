import { expect, test } from 'vitest';
import { splitLabel } from './split-label.ts';

/** As the narrowest box shows it. */
function cut(label, labels) {
  const [start, distinct = '', end] = splitLabel(label, labels);
  return `${start.slice(0, distinct ? 7 : 12)}…${distinct}${end ? '…' : ''}`;
}

test.each([
  [['Maximilian Schmidt', 'Maximilian Schmidt (2)', 'Maximilian Schmidt (3)']],
  [['Alexandra Konstantinou', 'Alexandra Konstantinidou']],
  [['Anna Maria Smith 1', 'Anna Maria Smith 2', 'Anna Maria Jones 1', 'Anna Maria Jones 2']],
  [['Christopher Lee Hall of 9c', 'Christopher Lee Hill of 9c']],
  [Array.from({ length: 64 }, (_, index) => `Computer (medium) ${index + 1}`)],
])('labels that begin alike stay apart when cut: %#', (labels) => {
  expect(new Set(labels.map((label) => cut(label, labels))).size).toBe(labels.length);
  expect(labels.map((label) => splitLabel(label, labels).join(''))).toEqual(labels);
});

test('a surname is kept where it can be, and a label like no other is left whole', () => {
  const labels = ['Maximilian Schmidt', 'Maximilian Hoffmann', 'Bartholomew Okafor'];
  expect(labels.map((label) => splitLabel(label, labels))).toEqual([
    ['Maximilian ', 'Schm', 'idt'],
    ['Maximilian ', 'Hoff', 'mann'],
    ['Bartholomew Okafor'],
  ]);
});

test.each(['e\u0301', '🇫🇷', '👩🏽‍🚀'])('%s is one letter, and is never cut in two', (letter) => {
  const labels = [1, 10].map((number) => `${letter.repeat(12)} ${number}`);
  expect(splitLabel(labels[0], labels)).toEqual([letter.repeat(10), `${letter.repeat(2)} 1`, '']);
});

test('an Arabic name is split only between words, so that its letters still join', () => {
  const labels = ['عبد الرحمن الشمراني', 'عبد الرحمن الشهراني'];
  expect(splitLabel(labels[0], labels)).toEqual(['عبد الرحمن ', 'الشمراني', '']);
});
