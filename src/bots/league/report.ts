import { counted, hundredths, percent } from '../../core/words.ts';
import type { Scale } from '../../marks/bands.ts';
import { sum } from '../../marks/intervals.ts';
import { tellScore } from '../../marks/mark.ts';
import { inEnglish, remarksInEnglish } from '../../submissions/findings.ts';
import { printable } from '../../system/printable.ts';
import {
  type FaultCount,
  isWithheld,
  type LeagueEntry,
  milliseconds,
  type Standings,
  scoreOf,
  tellRange,
  tellRank,
} from '../../wire/league.ts';
import { repeatsRemark } from '../series/wording.ts';

/** Beyond this, the cross table is wider than any terminal. */
const MAX_CROSSED = 40;

const MEASURES = {
  shots: { heading: 'shots', trials: 'unseen fleets', meaning: 'the mean shots to sink a fleet' },
  positions: {
    heading: 'won',
    trials: 'won positions',
    meaning: 'the share of those that an entry won against perfect play',
  },
};

/** All that is known once the marks are played. */
interface MarksSummary extends Standings {
  /** For each entry. */
  readonly markGames: number;
  readonly marksPlayed: number;
  readonly markSeconds: number;
  readonly leftOut: readonly string[];
  readonly preset: string;
  readonly seed: string;
}

/** What `--json` prints. */
export interface Summary extends MarksSummary {
  /** For each pair. */
  readonly games: number;
  readonly played: number;
  readonly reused: number;
  /** In the pairs' games that were played. */
  readonly moves: number;
  readonly seconds: number;
}

/** With sentences where the pages get codes. */
export function jsonReport(summary: Summary): string {
  const told = (faults: readonly FaultCount[]): object[] =>
    faults.map((fault) => ({ ...fault, detail: inEnglish(fault.detail) }));
  const entries = summary.entries.map((entry) => ({
    ...entry,
    ...remarksInEnglish(entry),
    markFaults: told(entry.markFaults),
    faultsByKind: told(entry.faultsByKind),
  }));
  return JSON.stringify({ ...summary, entries });
}

export function marksReport(summary: MarksSummary): string {
  const { entries, scale, markGames, marksPlayed, markSeconds, preset, seed, leftOut } = summary;
  if (entries.length === 0) return 'Waiting for entries.';
  const reused = sum(entries.map((entry) => entry.markGames)) - marksPlayed;
  // Pairs that were played in an earlier run have put the entries in another order.
  const gain = (entry: LeagueEntry): number =>
    Math.abs((scoreOf(entry)?.mean ?? scale.worst) - scale.worst);
  const byMark = entries.toSorted((a, b) => gain(b) - gain(a));
  return paragraphs([
    [
      `Marks in ${preset}, on ${markGames} ${MEASURES[scale.measure].trials} each, with --seed ${seed}: ${marksPlayed} played in ${markSeconds.toFixed(1)} s, ${reused} reused`,
    ],
    marksTable(byMark, scale),
    tellScale(scale),
    byMark.flatMap(remarksOn),
    [
      ...withheldIn(entries),
      ...copiesIn(entries),
      ...(leftOut.length > 0 ? [`Not entries: ${leftOut.join(', ')}.`] : []),
    ],
  ]);
}

/** What follows the marks. Empty if there is nothing to add. */
export function pairsReport(summary: Summary): string {
  const { entries, games, preset, played, reused, seconds, markSeconds, unplayed } = summary;
  const repeats = sum(entries.map((entry) => entry.repeats)) / 2;
  const tables = (): string[][] => [
    [
      `${counted(games, 'game')} of ${preset} for each pair: ${played} played in ${(seconds - markSeconds).toFixed(1)} s, ${reused} reused`,
    ],
    pairsTable(entries),
    entries.length <= MAX_CROSSED ? crossTable(entries) : [],
    entries
      .filter(({ faults }) => faults > 0)
      .map(
        ({ name, faults, faultsByKind }) =>
          `${name} lost ${counted(faults, 'game')} by a fault: ${faultList(faultsByKind)}.`,
      ),
  ];
  const text = paragraphs([
    ...(played + reused > 0 ? tables() : []),
    [
      games > 0 && entries.length < 2 && 'Waiting for two entries.',
      repeats > 0 && repeatsRemark(repeats),
      unplayed > 0 &&
        `Unfinished, with ${counted(unplayed, 'game')} to go: run it again to carry on.`,
    ].filter((line) => line !== false),
  ]);
  return text && `\n${text}`;
}

function paragraphs(all: readonly (readonly string[])[]): string {
  return all
    .filter(({ length }) => length > 0)
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n');
}

/** Names come last, because letters of other scripts have other widths. */
function aligned(rows: readonly (readonly string[])[], gap: string): string[] {
  const widths = rows[0]!.map((_, at) => Math.max(...rows.map((row) => row[at]!.length)));
  return rows.map((row) => {
    const cells = row.slice(0, -1).map((cell, at) => cell.padStart(widths[at]!));
    return `${cells.join(gap)}  ${row.at(-1)}`.trimEnd();
  });
}

function marksTable(entries: readonly LeagueEntry[], scale: Scale): string[] {
  const tell = (mean: number): string => tellScore(mean, scale);
  const rows = entries.map((entry) => {
    const score = scoreOf(entry);
    const about = [entry.runs, entry.late && 'late'].filter(Boolean).join(', ');
    return [
      String(entry.mark ?? '-'),
      score ? tell(score.mean) : '-',
      score ? score.interval.map(tell).join(' to ') : '-',
      entry.band ?? '-',
      String(sum(entry.markFaults.map(({ count }) => count))),
      about ? `${entry.name}  (${about})` : entry.name,
    ];
  });
  const { heading } = MEASURES[scale.measure];
  return aligned([['mark', heading, '95% interval', 'band', 'faults', 'entry'], ...rows], '  ');
}

function tellScale(scale: Scale): string[] {
  const tell = (mean: number): string => tellScore(mean, scale);
  return [
    `A mark follows ${MEASURES[scale.measure].meaning}, in a straight line from 0 at ${tell(scale.worst)} to 100 at ${tell(scale.best)}.`,
    `Its band is the nearest of these: ${scale.bands.map(({ name, mean }) => `${name} ${tell(mean)}`).join(', ')}.`,
  ];
}

function remarksOn(entry: LeagueEntry): string[] {
  const { name, markFaults, markGames } = entry;
  const { problem, notes } = remarksInEnglish(entry);
  const [fault] = markFaults;
  const lines = [...notes, ...(problem?.split('\n') ?? [])];
  if (fault && !problem) {
    lines.push(`Faults in its ${counted(markGames, 'game')}: ${faultList(markFaults)}.`);
    lines.push(inEnglish(fault.detail), ...fault.stderr.split('\n').slice(-3).filter(Boolean));
  }
  return lines.length > 0 ? [`${name}:`, ...lines.map((line) => `    ${line}`)] : [];
}

function withheldIn(entries: readonly LeagueEntry[]): string[] {
  const names = entries.filter(isWithheld).map(({ name }) => name);
  return names.length > 0
    ? [`No mark and no pairs until you settle what is said above: ${names.join(', ')}.`]
    : [];
}

function copiesIn(entries: readonly LeagueEntry[]): string[] {
  const groups = entries
    .filter(({ sameAs }) => sameAs.length > 0)
    .map(
      ({ name, sameAs }) => `These have the same files: ${[name, ...sameAs].sort().join(', ')}.`,
    );
  return [...new Set(groups)];
}

function pairsTable(entries: readonly LeagueEntry[]): string[] {
  const heading = ['rank', 'could be', 'win share', '95% interval', 'rating', 'faults', 'per move'];
  const rows = entries
    .filter((entry) => !isWithheld(entry))
    .map((entry) => [
      tellRank(entry, entries),
      tellRange(entry.rankRange),
      percent(entry.winShare, 1),
      `${hundredths(entry.interval[0])} to ${percent(entry.interval[1])}`,
      String(entry.rating),
      String(entry.faults),
      milliseconds(entry.msPerMove),
      entry.name,
    ]);
  return aligned([[...heading, 'entry'], ...rows], '  ');
}

function crossTable(entries: readonly LeagueEntry[]): string[] {
  const numbers = entries.map((_, index) => `#${index + 1}`);
  const rows = entries.map(({ name, against }, index) => [
    ...against.map((share) => (share === null ? '·' : hundredths(share))),
    `${numbers[index]} ${name}`,
  ]);
  return [
    'Percent won by each row against each column:',
    ...aligned([[...numbers, ''], ...rows], ' '),
  ];
}

export function faultList(faults: readonly FaultCount[]): string {
  return faults.map(({ reason, count }) => `${reason} ${count}`).join(', ');
}
