// Compares the numbers in an answer of the numeric board, and names the first that differs.
import { isRecord } from '../../core/settings.ts';
import { demand, type Sitting } from '../exercise.ts';
import { excerpt } from '../solutions/solution.ts';
import { fieldsOf } from './json.ts';

type Slips = Pick<Sitting, 'slip'>;

/** A cell above it has been shot, and the "msg" has told what became of it. */
const HIGHEST_SHIP = 10;
const HIGHEST_HIT = 20;

const show = (value: unknown): string => excerpt(JSON.stringify(value) ?? 'nothing');

export function demandNumbers(
  sitting: Slips,
  text: string,
  expected: Record<string, number | number[]>,
): void {
  const fields = fieldsOf(text);
  for (const [name, value] of Object.entries(expected)) {
    const got = readField(sitting, fields, name);
    if (name === 'board') demandBoard(sitting, got, value as number[]);
    else if (JSON.stringify(got) !== JSON.stringify(value)) {
      const kind = got === undefined ? `no ${name}` : kindOf(value, got);
      sitting.slip({ kind, expected: `"${name}": ${show(value)}`, got: `"${name}": ${show(got)}` });
    }
  }
}

/** Reads past a wrapper, a board in rows, and numbers as strings. */
export function readField({ slip }: Slips, fields: Record<string, unknown>, name: string): unknown {
  const holder = [fields, ...Object.values(fields)].filter(isRecord).find((each) => name in each);
  if (!holder) return undefined;
  if (holder !== fields) slip({ kind: 'wrapped', expected: `"${name}" at the top of the answer` });
  const value = holder[name];
  if (Array.isArray(value) && value.every(Number.isInteger)) return value;
  const items = Array.isArray(value) ? value.flat() : [value];
  if (Array.isArray(value) && value.some(Array.isArray)) {
    slip({ kind: 'rows', expected: `"${name}" as one flat list` });
  }
  const numbers = items.map((item) => {
    if (typeof item !== 'string' || !/^-?\d+$/.test(item)) return item;
    slip({ kind: 'numbers as strings', expected: `${item} in "${name}"`, got: show(item) });
    return Number(item);
  });
  return Array.isArray(value) ? numbers : numbers[0];
}

function demandBoard({ slip }: Slips, got: unknown, board: readonly number[]): void {
  demand(Array.isArray(got) && got.length === board.length, '"board" as a list of 100 numbers');
  for (const [index, number] of board.entries()) {
    if (got[index] === number) continue;
    const [expected, shown] = [
      `board[${index}] = ${number}`,
      `board[${index}] = ${show(got[index])}`,
    ];
    demand(number > HIGHEST_SHIP, expected, shown);
    slip({ kind: kindOf(number, got[index]), expected, got: shown });
  }
}

function kindOf(expected: number | number[], got: unknown): string {
  if (!Array.isArray(expected))
    return `the number for ${expected > HIGHEST_HIT ? expected : 'a hit'}`;
  const isShuffled = Array.isArray(got) && show(got.toSorted()) === show(expected.toSorted());
  return isShuffled ? 'the order of sunk' : 'the list of sunk';
}
