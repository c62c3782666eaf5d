// Reads cells as they are typed under a board's labels.
import { all, ok, type Refusal, type Result, refuseInApp } from '../../core/result.ts';
import { type Cell, cellAt, formatCell, type Size } from '../../games/battleship/cell.ts';
import { readCells } from '../../games/battleship/typed-cells.ts';
import { LATIN, type Labelling } from './labelling.ts';

const PAIR = /\(\s*(\d+)\s*[\s,;|/]\s*(\d+)\s*\)|(\d+)\s*[\s,;|/]\s*(\d+)/g;

/** Capitals that look the same in two alphabets, and the order of each alphabet as far as they go. */
const TWINS = [
  { typed: 'ABEKMHOPCTXY', seen: 'АВЕКМНОРСТХУ', order: LATIN },
  { typed: 'АВЕКМНОРСТХУ', seen: 'ABEKMHOPCTXY', order: 'АБВГДЕЖЗИКЛМНОПРСТУФХ' },
];

/** One cell or several. */
export function readTypedCells(text: string, size: Size, labelling: Labelling): Result<Cell[]> {
  const plain = fold(text);
  const words = labelling.lettered ? readCells(plain) : splitPairs(plain);
  return all(
    words.map((word) => {
      const cell = labelling.lettered ? readLettered(word, size, labelling) : readPair(word, size);
      return cell === undefined ? refuseCell(words.length > 1 ? word : text, size) : ok(cell);
    }),
  );
}

export function readTypedCell(text: string, size: Size, labelling: Labelling): Result<Cell> {
  const cells = readTypedCells(text, size, labelling);
  if (!cells.ok) return cells;
  return cells.value.length === 1 ? ok(cells.value[0]!) : refuseCell(text, size);
}

function refuseCell(text: string, size: Size): Refusal {
  const last = formatCell(cellAt(size, size.rows - 1, size.columns - 1)!);
  return refuseInApp('invalid-cell', { text, last, blank: text.trim() === '' });
}

/** Takes out what differs only by the keyboard. NFKC would also let through the likes of "B²". */
function fold(text: string): string {
  return text
    .normalize()
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\p{Bidi_Control}\u0640]/gu, '')
    .replace(/[،؛、]/g, ',')
    .replace(/[اإآ]/g, 'أ')
    .replace(/ى/g, 'ي');
}

/** Whatever is unclear goes on whole, to be refused. */
function splitPairs(text: string): string[] {
  const pairs = text.match(PAIR);
  return pairs && /^[\s,;]*$/.test(text.replace(PAIR, '')) ? pairs : [text];
}

function readPair(word: string, size: Size): Cell | undefined {
  if (word.match(PAIR)?.[0] !== word) return undefined;
  const [x, y] = word.match(/\d+/g)!.map(Number);
  return cellAt(size, size.rows - y!, x! - 1);
}

function readLettered(word: string, size: Size, labelling: Labelling): Cell | undefined {
  if (!/^(\p{L}\d+|\d+\p{L})$/u.test(word)) return undefined;
  const [letter, digits] = [word.replace(/\d/g, ''), word.replace(/\D/g, '')];
  const onRows = labelling.lettered === 'rows';
  const shown = [...labelling.letters].slice(0, onRows ? size.rows : size.columns);
  const [place, number] = [placeOf(letter.toUpperCase(), shown), Number(digits) - 1];
  return onRows ? cellAt(size, place, number) : cellAt(size, number, place);
}

/**
 * A letter of another alphabet stands for its look-alike, unless its own place is elsewhere on the
 * board: a Latin B looks like the third Russian letter, but may mean the second. -1 for no place.
 */
function placeOf(letter: string, shown: readonly string[]): number {
  const twins = TWINS.find(({ typed }) => typed.includes(letter));
  if (shown.includes(letter) || !twins) return shown.indexOf(letter);
  const byLook = shown.indexOf(twins.seen[twins.typed.indexOf(letter)]!);
  const byOrder = twins.order.indexOf(letter);
  return byOrder === byLook || byOrder >= shown.length ? byLook : -1;
}
