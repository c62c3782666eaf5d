import { expect, test } from 'vitest';
import { speakInTest } from '../../../test/support/language.ts';
import { allCells, cellNamed, formatCell, MAX_SIDE } from '../../games/battleship/cell.ts';
import { ALL_LABELS, labelsNamed } from '../../messages/labels.ts';
import { tellFailure } from '../server/tell-failure.ts';
import { cellNamer, chosenLabels } from './choice.ts';
import { labellingOf } from './labelling.ts';
import { readTypedCell, readTypedCells } from './typing.ts';

speakInTest();

const TEN = { rows: 10, columns: 10 };
const LABELLINGS = {
  latin: labellingOf('latin', 10),
  rows: labellingOf('rows', 10),
  pairs: labellingOf('pairs', 10),
  russian: { ...labellingOf('latin', 10), letters: 'АБВГДЕЖЗИК' },
  arabic: { ...labellingOf('latin', 10), letters: 'أبجدهوزحطي' },
};

function read(kind, text) {
  const cells = readTypedCells(text, TEN, LABELLINGS[kind]);
  return cells.ok ? cells.value.map(formatCell).join(' ') : cells.code;
}

test.each([
  ['latin', 10, 'B7'],
  ['rows', 10, 'G2'],
  ['pairs', 10, '(2, 4)'],
  ['pairs', 7, '(2, 1)'],
  ['alphabet-unknown', 10, 'B7'],
])('under %s, on %d rows, B7 is %s', (labels, rows, name) => {
  expect(labellingOf(labels, rows).name(cellNamed('B7'))).toBe(name);
});

test.each(ALL_LABELS)('every name under %s is read back as its own cell', (labels) => {
  for (const size of [
    { rows: MAX_SIDE, columns: MAX_SIDE },
    { rows: 3, columns: 12 },
  ]) {
    const labelling = labellingOf(labels, size.rows);
    const cells = allCells(size);
    const back = cells.map((cell) => readTypedCell(labelling.name(cell), size, labelling).value);
    expect(back).toEqual(cells);
  }
});

test.each([
  ['latin', 'b7, 10 j', 'B7 J10'],
  ['latin', 'Ｂ７，ｃ１', 'B7 C1'],
  ['latin', 'B٧ C۱۰', 'B7 C10'],
  ['latin', 'а1 С2 Н3', 'A1 C2 H3'],
  ['rows', 'g2', 'B7'],
  ['russian', 'б7 в1 10к', 'B7 C1 J10'],
  ['russian', 'a1 K2', 'A1 J2'],
  ['arabic', 'ا١، هـ٥ ى10', 'A1 E5 J10'],
  ['arabic', '\u2068ب7\u2069', 'B7'],
  ['pairs', '(2, 4) (10;10), 1|1', 'B7 J1 A10'],
  ['pairs', '2 4', 'B7'],
  ['pairs', '（２，４）', 'B7'],
  ['pairs', '٢،٤', 'B7'],
])('under %s labels, %s is %s', (kind, text, cells) => {
  expect(read(kind, text)).toBe(cells);
});

test.each([
  ['latin', ['В7', 'Е7', 'Б7', 'K1', 'A0', 'B²', 'AA1', '2 4', '']],
  ['russian', ['B7', 'E7', 'C7', 'D7', 'Й1', 'Ё1', '37']],
  ['arabic', ['B7', 'ت1']],
  ['pairs', ['B7', '24', '0, 1', '11, 1', '-2, 4', '1.5, 2.5', '(1, 2, 3) (4)', '1 2 3']],
])('under %s labels, what is off the board or could be two cells is refused', (kind, texts) => {
  for (const text of texts) expect(read(kind, text), text).toBe('invalid-cell');
});

test('a refusal gives the corners under the same labels', () => {
  const refusal = readTypedCell('1 2 3 4', TEN, LABELLINGS.pairs);
  expect(tellFailure(refusal, cellNamer({ labels: 'pairs', rules: TEN }))).toBe(
    '“1 2 3 4” is not a cell of this board. Give two numbers, from (1, 1) to (10, 10).',
  );
});

test('fixed labels come before the reader’s, and those before the language’s', () => {
  const name = (labels) => cellNamer({ labels, rules: TEN })('B7');
  chosenLabels.set('rows');
  expect([name(undefined), name('latin')]).toEqual(['G2', 'B7']);
  chosenLabels.set('gone');
  expect([name(undefined), labelsNamed('gone')]).toEqual(['B7', undefined]);
});
