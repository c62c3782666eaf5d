import type { BattleshipAnalysis } from '../../../../computer/analyse.ts';
import { cellAt, formatCell } from '../../../../games/battleship/cell.ts';

/** Chances that are equal by symmetry can differ in their last digits. */
const ROUNDING = 1e-9;

export interface Prospect {
  readonly cell: string;
  readonly chance: number;
}

/** The cells that may hold a ship, likeliest first, leaving out any that are `taken`. */
export function prospectsOf(
  { chance }: BattleshipAnalysis,
  taken: readonly string[] = [],
): Prospect[] {
  const size = { rows: chance.length, columns: chance[0]!.length };
  return chance
    .flatMap((line, row) =>
      line.map((chance, column) => ({ cell: formatCell(cellAt(size, row, column)!), chance })),
    )
    .filter(({ cell, chance }) => chance > 0 && !taken.includes(cell))
    .sort((a, b) => (Math.abs(b.chance - a.chance) < ROUNDING ? 0 : b.chance - a.chance));
}

export function isAsGood(chance: number, best: number): boolean {
  return chance >= best - ROUNDING;
}

/** Never rounds to 0 or 100, which are kept for what is certain. */
export function hundredths(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1';
  if (chance >= 0.995 && !isAsGood(chance, 1)) return '>99';
  return String(Math.round(chance * 100));
}

export function percent(chance: number): string {
  return `${hundredths(chance)}%`;
}
