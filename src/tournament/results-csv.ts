import { type CsvRow, writeCsv } from '../core/csv.ts';
import { counted } from '../core/words.ts';
import { absenceOf } from './absence.ts';
import { type Standing, TIE_BREAKS, type TieBreak } from './standings.ts';
import type { PairingView, TournamentView } from './view.ts';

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

function standingRows(view: TournamentView): CsvRow[] {
  const { entrants, pairings, standings, unplaced, decidedBy } = view;
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const faults = new Map<string, number>();
  for (const { entrant } of pairings.flatMap((pairing) => pairing.faults ?? [])) {
    faults.set(entrant, (faults.get(entrant) ?? 0) + 1);
  }
  // The losses have a column already.
  const tieBreaks = (Object.keys(standings[0]?.tieBreaks ?? {}) as TieBreak[]).filter(
    (name) => name !== 'losses',
  );
  const rowOf = (row: Partial<Standing> & TournamentView['unplaced'][number]): CsvRow => {
    const entrant = byId.get(row.entrant)!;
    const { rank = '', wins, losses } = row;
    const notes = [
      absenceOf(view, entrant) ?? (rank === '' && 'no game'),
      rank === 1 && decidedBy === 'lot' && 'by lot',
      faults.has(row.entrant) && counted(faults.get(row.entrant)!, 'fault'),
    ];
    const values = tieBreaks.map((name) => row.tieBreaks?.[name] ?? '');
    return [rank, entrant.label, wins, losses, ...values, notes.filter(Boolean).join(', ')];
  };
  return [
    ['Rank', 'Name', 'Wins', 'Losses', ...tieBreaks.map((name) => TIE_BREAKS[name]), 'Note'],
    ...[...standings, ...unplaced].map(rowOf),
  ];
}

function pairingRows({ entrants, pairings }: TournamentView): CsvRow[] {
  const labels = new Map<string | null, string>(entrants.map(({ id, label }) => [id, label]));
  const labelOf = (id: string | null): string => labels.get(id) ?? '';
  const noteOn = ({ corrected, cause, faults = [] }: PairingView): string =>
    [
      corrected && 'corrected',
      cause,
      ...faults.map(({ entrant, fault }) => `${labelOf(entrant)}: fault ${fault}`),
    ]
      .filter(Boolean)
      .join(', ');
  return [
    // The score takes two columns, because a spreadsheet reads 2-1 as a date.
    ['Bracket', 'Round', 'Player 1', 'Player 2', 'Games 1', 'Games 2', 'Winner', 'Outcome', 'Note'],
    ...pairings.map((pairing) => [
      pairing.bracket,
      pairing.round,
      ...pairing.entrants.map(labelOf),
      ...scoreShown(pairing),
      labelOf(pairing.winner),
      pairing.outcome ?? '',
      noteOn(pairing),
    ]),
  ];
}

/** Where a ruling has set the games aside, the desk shows no score either. */
function scoreShown({ score, outcome }: PairingView): CsvRow {
  const setAside = outcome !== null && outcome !== 'played' && score[0] + score[1] > 0;
  return setAside ? ['', ''] : [...score];
}
