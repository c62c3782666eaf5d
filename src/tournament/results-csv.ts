import { type CsvRow, writeCsv } from '../core/csv.ts';
import { TIE_BREAKS, type TieBreak } from './standings.ts';
import type { TournamentView } from './view.ts';

export const TABLES = ['standings', 'pairings'] as const;
export const SEPARATORS = { comma: ',', semicolon: ';' } as const;

export function resultsCsv(
  view: TournamentView,
  table: (typeof TABLES)[number] = 'standings',
  separator: keyof typeof SEPARATORS = 'comma',
): string {
  const rows = table === 'standings' ? standingRows(view) : pairingRows(view);
  return writeCsv(rows, SEPARATORS[separator]);
}

function standingRows({ entrants, standings }: TournamentView): CsvRow[] {
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const tieBreaks = Object.keys(standings[0]?.tieBreaks ?? {}) as TieBreak[];
  return [
    ['Rank', 'Name', 'Wins', 'Losses', ...tieBreaks.map((name) => TIE_BREAKS[name].title), 'Note'],
    ...standings.map((standing) => {
      const { name, out = '' } = byId.get(standing.entrant)!;
      const { rank, wins, losses } = standing;
      return [rank, name, wins, losses, ...Object.values(standing.tieBreaks), out];
    }),
  ];
}

function pairingRows({ entrants, pairings }: TournamentView): CsvRow[] {
  const names = new Map<string | null, string>(entrants.map(({ id, name }) => [id, name]));
  const nameOf = (id: string | null): string => names.get(id) ?? '';
  return [
    // The score takes two columns, because a spreadsheet reads 2-1 as a date.
    ['Bracket', 'Round', 'Player 1', 'Player 2', 'Games 1', 'Games 2', 'Winner', 'Outcome'],
    ...pairings.map(({ bracket, round, entrants: sides, score, winner, outcome }) => [
      bracket,
      round,
      ...sides.map(nameOf),
      ...score,
      nameOf(winner),
      outcome ?? '',
    ]),
  ];
}
