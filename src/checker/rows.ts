// Moves on a row of pins, as the two Kayles exercises share them.
import { pick, type Random } from '../core/random.ts';
import { isCleared, knock, type Row, rowOf } from '../games/kayles/row.ts';

export type Pins = readonly number[];

/** Legal moves until the row is cleared. Where `slips`, illegal ones come between them. */
export function randomMoves(random: Random, pins: number, slips: boolean): Pins[] {
  const moves: Pins[] = [];
  const all = Array.from({ length: pins }, (_, pin) => [
    [pin],
    [pin, pin + 1],
    [pin, pin + 2],
  ]).flat();
  for (let row: Row = rowOf(pins); !isCleared(row); ) {
    const before = row;
    const slip = slips && random.below(4) === 0;
    const move = pick(
      all.filter((each) => knock(before, each).ok !== slip),
      random,
    );
    const knocked = knock(row, move);
    if (knocked.ok) row = knocked.value;
    moves.push(move);
  }
  return moves;
}

/** One at a time, from the left. */
export function singly(pins: number, from = 0): Pins[] {
  return Array.from({ length: pins - from }, (_, index) => [from + index]);
}
