import { ok, type Result, refuse } from '../../core/result.ts';

export const STANDING = '!';
export const DOWN = 'x';

/** One character a pin, such as `!x!!!`. A row knows no turns. */
export type Row = string;

export function rowOf(pins: number, down: readonly number[] = []): Row {
  const row = new Array<string>(pins).fill(STANDING);
  for (const pin of down) row[pin] = DOWN;
  return row.join('');
}

export function isCleared(row: Row): boolean {
  return !row.includes(STANDING);
}

/** Fells one standing pin, or two adjacent ones in either order. */
export function knock(row: Row, pins: readonly number[]): Result<Row> {
  if (pins.length < 1 || pins.length > 2) {
    return refuse('wrong-pin-count', `Knock down one pin or two, not ${pins.length}.`, { pins });
  }
  for (const pin of pins) {
    if (row[pin] === undefined) {
      const last = row.length - 1;
      return refuse('invalid-pin', `There is no pin ${pin}. Pins are 0 to ${last}.`, { pin, last });
    }
    if (row[pin] === DOWN) return refuse('pin-down', `Pin ${pin} is already down.`, { pin });
  }
  const left = Math.min(...pins);
  if (Math.max(...pins) - left !== pins.length - 1) {
    return refuse('pins-apart', `Pins ${pins.join(' and ')} are not next to each other.`, { pins });
  }
  return ok(row.slice(0, left) + DOWN.repeat(pins.length) + row.slice(left + pins.length));
}
