// Who wins a Kayles position, which is a set of unbroken runs of pins. In normal play the mover
// loses when the runs' nim-values XOR to 0. Misère play has the same outcome, except in the nine
// families of positions that Sibert and Conway found, where it is reversed.
import { type Row, STANDING } from '../../games/kayles/row.ts';
import type { KaylesRules } from '../../games/kayles/rules.ts';

const PERIOD = 12;
const PERIODIC_FROM = 71;

const NIM_VALUES = [0];
for (let pins = 1; pins < PERIODIC_FROM + PERIOD; pins++) {
  const reachable = new Set<number>();
  for (const rest of [pins - 1, pins - 2]) {
    for (let left = 0; left <= rest; left++) {
      reachable.add(NIM_VALUES[left]! ^ NIM_VALUES[rest - left]!);
    }
  }
  let value = 0;
  while (reachable.has(value)) value++;
  NIM_VALUES.push(value);
}

export function nimValue(pins: number): number {
  return NIM_VALUES[pins] ?? NIM_VALUES[PERIODIC_FROM + ((pins - PERIODIC_FROM) % PERIOD)]!;
}

/** A demand on how many runs a position has of these lengths, taken together. */
interface Term {
  readonly lengths: readonly number[];
  readonly allows: (runs: number) => boolean;
}

const even = (...lengths: number[]): Term => ({ lengths, allows: (runs) => runs % 2 === 0 });
const odd = (...lengths: number[]): Term => ({ lengths, allows: (runs) => runs % 2 === 1 });
const one = (length: number): Term => ({ lengths: [length], allows: (runs) => runs === 1 });

const REVERSED: readonly (readonly Term[])[] = [
  [even(5), even(4, 1)],
  [even(5), odd(4, 1)],
  [odd(5), odd(4, 1)],
  [odd(9), even(4, 1)],
  [one(12), even(4, 1)],
  [even(17, 12, 9), even(20, 4, 1)],
  [even(17, 12, 9), odd(20, 4, 1)],
  [one(25), even(17, 12, 9), odd(20, 4, 1)],
  [one(25), odd(9), odd(4, 1)],
];
const LENGTHS_IN_FAMILIES = new Set(REVERSED.flat().flatMap(({ lengths }) => lengths));

/** A move: it fells `felled` pins from `first` on, and leaves two runs, which may be empty. */
export interface Knock {
  readonly first: number;
  readonly felled: number;
  readonly left: number;
  readonly right: number;
}

export function pinsOf({ first, felled }: Knock): number[] {
  return felled === 1 ? [first] : [first, first + 1];
}

/** Every legal move, from the left. */
export function knocksIn(row: Row): Knock[] {
  const knocks: Knock[] = [];
  for (const { start, length } of runsIn(row)) {
    for (let left = 0; left < length; left++) {
      for (let felled = 1; felled <= 2 && left + felled <= length; felled++) {
        knocks.push({ first: start + left, felled, left, right: length - left - felled });
      }
    }
  }
  return knocks;
}

export function runsIn(row: Row): { start: number; length: number }[] {
  const runs = row.matchAll(new RegExp(`${STANDING}+`, 'g'));
  return Array.from(runs, (run) => ({ start: run.index, length: run[0].length }));
}

/** A position that judges any move in constant time. */
export class Position {
  readonly #misere: boolean;
  readonly #runsOfLength: Int32Array;
  #runs = 0;
  #runsInNoFamily = 0;
  #nimSum = 0;

  constructor(row: Row, lastPin: KaylesRules['lastPin']) {
    this.#misere = lastPin === 'loses';
    this.#runsOfLength = new Int32Array(row.length + 1);
    for (const { length } of runsIn(row)) this.#count(length, 1);
  }

  get moverWins(): boolean {
    const reversed =
      this.#misere && this.#runsInNoFamily === 0 && REVERSED.some((terms) => this.#fits(terms));
    return (this.#nimSum !== 0) !== reversed;
  }

  isWonBy(knock: Knock): boolean {
    this.#shift(knock, 1);
    const wins = !this.moverWins;
    this.#shift(knock, -1);
    return wins;
  }

  #shift({ left, felled, right }: Knock, way: 1 | -1): void {
    this.#count(left + felled + right, -way);
    this.#count(left, way);
    this.#count(right, way);
  }

  #count(length: number, change: number): void {
    if (length === 0) return;
    this.#runsOfLength[length]! += change;
    this.#runs += change;
    if (!LENGTHS_IN_FAMILIES.has(length)) this.#runsInNoFamily += change;
    this.#nimSum ^= nimValue(length);
  }

  #fits(terms: readonly Term[]): boolean {
    let matched = 0;
    for (const { lengths, allows } of terms) {
      let runs = 0;
      for (const length of lengths) runs += this.#runsOfLength[length] ?? 0;
      if (!allows(runs)) return false;
      matched += runs;
    }
    return matched === this.#runs;
  }
}

export function winningKnocks(row: Row, lastPin: KaylesRules['lastPin']): Knock[] {
  const position = new Position(row, lastPin);
  return knocksIn(row).filter((knock) => position.isWonBy(knock));
}

export interface KaylesAnalysis {
  /** Whether the seat to move wins with best play. */
  readonly winning: boolean;
  /** Every winning move, as the pins that it fells. */
  readonly moves: readonly (readonly number[])[];
}

export function analyseRow(row: Row, lastPin: KaylesRules['lastPin']): KaylesAnalysis {
  const winning = new Position(row, lastPin).moverWins;
  return { winning, moves: winningKnocks(row, lastPin).map(pinsOf) };
}
