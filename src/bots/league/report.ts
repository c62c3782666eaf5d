import { writeCsv } from '../../core/csv.ts';
import { counted } from '../../core/words.ts';
import { printable } from '../../system/printable.ts';
import { type LeagueEntry, milliseconds, type Standings, tellRank } from '../../wire/league.ts';
import { repeatsRemark } from '../contest/wording.ts';

/** Beyond this, the cross table is wider than any terminal. */
const MAX_CROSSED = 40;

/** What `--json` prints. */
export interface Summary extends Standings {
  readonly played: number;
  readonly reused: number;
  /** In the games that were played. */
  readonly moves: number;
  readonly leftOut: readonly string[];
  /** For each pair. */
  readonly games: number;
  readonly preset: string;
  readonly seed: string;
  readonly seconds: number;
}

export function report(summary: Summary): string {
  const { entries, games, preset, seed, played, reused, seconds } = summary;
  if (entries.length < 2) return 'Waiting for two entries.';
  return [
    [
      `${counted(games, 'game')} of ${preset} for each pair, with --seed ${seed}: ${played} played in ${seconds.toFixed(1)} s, ${reused} reused`,
    ],
    table(entries),
    entries.length <= MAX_CROSSED ? crossTable(entries) : [],
    entries.flatMap(troublesOf),
    remarks(summary),
  ]
    .filter(({ length }) => length > 0)
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n');
}

const percent = (share: number, digits = 0): string => (share * 100).toFixed(digits);

/** Names come last, because letters of other scripts have other widths. */
function aligned(rows: readonly (readonly string[])[], gap: string): string[] {
  const widths = rows[0]!.map((_, at) => Math.max(...rows.map((row) => row[at]!.length)));
  return rows.map((row) => {
    const cells = row.slice(0, -1).map((cell, at) => cell.padStart(widths[at]!));
    return `${cells.join(gap)}  ${row.at(-1)}`.trimEnd();
  });
}

function table(entries: readonly LeagueEntry[]): string[] {
  const shoots = entries.some(({ shotsToSink }) => shotsToSink !== null);
  const heading = ['rank', 'win share', '95% interval', 'rating', 'faults', 'per move'];
  const rows = entries.map((entry) => [
    tellRank(entry, entries),
    `${percent(entry.winShare, 1)}%`,
    `${percent(entry.interval[0])} to ${percent(entry.interval[1])}%`,
    String(entry.rating),
    String(entry.faults),
    milliseconds(entry.msPerMove),
    ...(shoots ? [entry.shotsToSink?.toFixed(1) ?? '-'] : []),
    entry.name,
  ]);
  return aligned([[...heading, ...(shoots ? ['shots'] : []), 'entry'], ...rows], '  ');
}

function crossTable(entries: readonly LeagueEntry[]): string[] {
  const numbers = entries.map((_, index) => `#${index + 1}`);
  const rows = entries.map(({ name, against }, index) => [
    ...against.map((share) => (share === null ? '·' : percent(share))),
    `${numbers[index]} ${name}`,
  ]);
  return [
    'Percent won by each row against each column:',
    ...aligned([[...numbers, ''], ...rows], ' '),
  ];
}

function faultList({ faultsByKind }: LeagueEntry): string {
  return faultsByKind.map(({ reason, count }) => `${reason} ${count}`).join(', ');
}

function troublesOf(entry: LeagueEntry): string[] {
  const { name, faults, problem } = entry;
  if (faults === 0 && problem === null) return [];
  const lines = problem?.split('\n').map((line) => `    ${line}`) ?? [];
  return [
    `${name} lost ${counted(faults, 'game')} by a fault${faults ? `: ${faultList(entry)}` : ''}.`,
    ...lines,
  ];
}

function remarks({ entries, leftOut, unplayed }: Summary): string[] {
  const repeats = entries.reduce((sum, entry) => sum + entry.repeats, 0) / 2;
  const shared = new Set(entries.map(({ rank }) => rank)).size < entries.length;
  return [
    leftOut.length > 0 && `Not entries: ${leftOut.join(', ')}.`,
    repeats > 0 && repeatsRemark(repeats),
    shared &&
      'Entries share a rank (=) until a gap opens between their intervals. More --games narrows them.',
    unplayed > 0 &&
      `Unfinished, with ${counted(unplayed, 'game')} to go: run it again to carry on.`,
  ].filter((line) => line !== false);
}

export function marksCsv({ entries }: Standings): string {
  const rounded = (value: number | null, digits: number): number | string =>
    value === null ? '' : Number(value.toFixed(digits));
  return writeCsv([
    [
      'Rank',
      'Name',
      'Win share',
      'Low',
      'High',
      'Rating',
      'Games',
      'Wins',
      'Faults',
      'Faults by kind',
      'Ms per move',
      'Shots to sink',
      'Problem',
    ],
    ...entries.map((entry) => [
      entry.rank,
      entry.name,
      ...[entry.winShare, ...entry.interval].map((share) => rounded(share, 4)),
      entry.rating,
      entry.games,
      entry.wins,
      entry.faults,
      faultList(entry),
      rounded(entry.msPerMove, 2),
      rounded(entry.shotsToSink, 1),
      printable(entry.problem?.split('\n')[0] ?? ''),
    ]),
  ]);
}
