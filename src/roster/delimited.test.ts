import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readCsv } from '../core/csv.ts';
import { readDelimited } from './delimited.ts';
import { readRoster } from './read.ts';

const namesIn = (text) => readRoster(Buffer.from(text)).value.names;

test('reads back any table that was written as valid CSV', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab ",;\t\n=') });
  const table = fc.array(fc.array(cell, { minLength: 1 }), { minLength: 1 });
  fc.assert(
    fc.property(table, fc.constantFrom(',', ';', '\t'), fc.boolean(), (rows, delimiter, quotes) => {
      const text = Papa.unparse(rows, { delimiter, quotes, newline: '\n' });
      expect(readCsv(text, delimiter)).toEqual(rows);
    }),
    { numRuns: 500 },
  );
});

test.each([['"Bo" Lind,9c'], ['"Bo Lind,9c'], ['Bo Lind",9c'], ['Bo Lind,"9c']])(
  'the stray quote in %s spoils no other row',
  (stray) => {
    const names = namesIn(`Name,Class\n"Lind, Åsa",9c\n${stray}\nKim,9c\n"Brun, Noé","9c"`);
    expect(names).toEqual(['Lind, Åsa', stray.split(',')[0], 'Kim', 'Brun, Noé']);
  },
);

test('a name in a valid table is not altered', () => {
  const names = ['Lind, "Bo"', '"Bo"', '1. FC Nord', '-Ace-', '* Star', 'Kim', 'Lee', 'Noé'];
  expect(namesIn(Papa.unparse([['Name', 'Class'], ...names.map((name) => [name, '9c'])]))).toEqual(
    names,
  );
});

test.each([
  ['the separator that finds a header', 'Name;Grade\nLind, Åsa;1,3', ['Lind, Åsa', '1,3']],
  ['the separator that most lines have', '1|Åsa\n2|Noé; Kim', ['2', 'Noé; Kim']],
  ['a declared separator', 'sep=~\nÅsa,Lind~1', ['Åsa,Lind', '1']],
  ['runs of spaces under a header', 'Name      Class\nÅsa Lind  9c', ['Åsa Lind', '9c']],
  ['no comma between two halves of a name', 'Lind, Åsa\nBrun, Noé', ['Brun, Noé']],
  ['a comma before anything else', 'Lind, 9c\nBrun, 9d', ['Brun', '9d']],
])('cells are parted by %s', (_, text, last) => {
  expect(readDelimited(text).value.rows.at(-1).cells).toEqual(last);
});
