import { writeCsv } from '../../core/csv.ts';
import { inEnglish } from '../../submissions/findings.ts';
import { printable } from '../../system/printable.ts';
import { SEPARATORS } from '../../tournament/results-csv.ts';
import { isWithheld, type LeagueEntry, type Standings } from '../../wire/league.ts';
import { faultList } from './report.ts';

export type Separator = keyof typeof SEPARATORS;

type Cell = string | number | null | undefined;
/** A heading, what goes under it, and how many decimals a number keeps. */
type Column = readonly [string, (entry: LeagueEntry) => Cell, number?];

const ifPaired =
  (cell: (entry: LeagueEntry) => Cell) =>
  (entry: LeagueEntry): Cell =>
    entry.games > 0 ? cell(entry) : null;

const COLUMNS: readonly Column[] = [
  ['Rank', (entry) => (isWithheld(entry) ? null : entry.rank)],
  ['Name', ({ name }) => name],
  ['Win share', ifPaired(({ winShare }) => winShare), 4],
  ['Low', ifPaired(({ interval }) => interval[0]), 4],
  ['High', ifPaired(({ interval }) => interval[1]), 4],
  ['Rating', ifPaired(({ rating }) => rating)],
  ['Games', ({ games }) => games],
  ['Wins', ({ wins }) => wins],
  ['Faults', ({ faults }) => faults],
  ['Faults by kind', ({ faultsByKind }) => faultList(faultsByKind)],
  ['Ms per move', ({ msPerMove }) => msPerMove, 2],
  ['Shots to sink', ({ shotsToSink }) => shotsToSink, 2],
  ['Problem', ({ problem }) => printable(inEnglish(problem ?? []).split('\n')[0]!)],
  ['Id', ({ id }) => id],
  ['Mark', ({ mark }) => mark],
  ['Band', ({ band }) => band],
  ['Mark low', ({ markInterval }) => markInterval?.[0]],
  ['Mark high', ({ markInterval }) => markInterval?.[1]],
  ['Faults in the mark', ({ markFaults }) => faultList(markFaults)],
  ['Late', ({ late }) => (late ? 'yes' : 'no')],
  ['File', ({ runs }) => runs],
  ['Same as', ({ sameAs }) => sameAs.join(', ')],
  ['Notes', ({ notes }) => printable(inEnglish(notes))],
];

export function marksCsv({ entries }: Standings, separator: Separator = 'comma'): string {
  function written(cell: Cell, digits = 0): string | number {
    if (typeof cell !== 'number') return cell ?? '';
    const rounded = Number(cell.toFixed(digits));
    // A spreadsheet that parts cells by semicolons has a decimal comma, and reads 45.1 as a date.
    return separator === 'semicolon' ? String(rounded).replace('.', ',') : rounded;
  }
  const rows = entries.map((entry) =>
    COLUMNS.map(([, cell, digits]) => written(cell(entry), digits)),
  );
  return writeCsv([COLUMNS.map(([heading]) => heading), ...rows], SEPARATORS[separator]);
}
