// Regatta's own CSV files, whose names need no guessing: an entrant may be called "Total" or "???".
import { readName } from '../core/names.ts';
import { headerOf } from './header.ts';
import { withoutFormulaGuard } from './name.ts';
import type { Row } from './sheet.ts';
import { type Table, tableOf } from './table.ts';

const STANDINGS = ['Rank', 'Name', 'Wins', 'Losses'];
const PAIRINGS = ['Bracket', 'Round', 'Player 1', 'Player 2', 'Winner'];

interface OwnResults {
  readonly table: Table;
  readonly chosen: readonly number[];
  readonly names: readonly string[];
}

/** Undefined for any other table. */
export function readOwnResults([top, ...body]: readonly Row[]): OwnResults | undefined {
  if (!top || body.length === 0) return undefined;
  const has = (titles: string[]): boolean => titles.every((title) => top.cells.includes(title));
  const readUnder = (...titles: string[]): OwnResults => {
    const chosen = titles.map((title) => top.cells.indexOf(title));
    const cells = body.flatMap((row) => chosen.map((column) => row.cells[column] ?? ''));
    const names = cells.map(withoutFormulaGuard).filter((name) => readName(name).ok);
    return { table: tableOf([], headerOf(top), body), chosen, names };
  };
  if (has(STANDINGS)) return readUnder('Name');
  if (!has(PAIRINGS)) return undefined;
  const results = readUnder('Player 1', 'Player 2');
  return { ...results, names: [...new Set(results.names)] };
}
