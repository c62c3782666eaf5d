import { SEATS, type Seat } from '../../core/seat.ts';
import { counted } from '../../core/words.ts';
import { printable } from '../../system/printable.ts';
import { LABELS } from './contest.ts';
import type { Summary } from './score.ts';

export function report(summary: Summary): string {
  const { games, wins, preset, seed, seconds } = summary;
  const unfinished = games - wins[0] - wins[1];
  return [
    `${counted(games, 'game')} of ${preset} in ${seconds.toFixed(1)} s, with --seed ${printable(seed)}`,
    '',
    ...table(summary),
    '',
    ...SEATS.flatMap((seat) => faultsOf(summary, seat)),
    ...(unfinished > 0 ? [`${counted(unfinished, 'game')} reached the move limit.`] : []),
    verdict(summary),
  ].join('\n');
}

function table({ bots, wins }: Summary): string[] {
  const row = (label: string, cells: string[], command: string): string =>
    `${label}${cells.map((cell) => cell.padStart(11)).join('')}   ${command}`;
  return [
    row(' ', ['wins', 'hit rate', 'per move'], 'bot'),
    ...SEATS.map((seat) => {
      const { command, hitRate, msPerMove } = bots[seat];
      const hits = hitRate === null ? '-' : `${(hitRate * 100).toFixed(1)}%`;
      const time = msPerMove === null ? '-' : `${msPerMove.toFixed(msPerMove < 10 ? 2 : 0)} ms`;
      return row(LABELS[seat], [String(wins[seat]), hits, time], printable(command));
    }),
  ];
}

function faultsOf({ faults }: Summary, seat: Seat): string[] {
  const reasons = faults.filter(({ bot }) => bot === seat).map(({ reason }) => reason);
  return [...new Set(reasons)].map((reason) => {
    const count = reasons.filter((each) => each === reason).length;
    return `${LABELS[seat]} lost ${counted(count, 'game')} by a fault: ${reason}.`;
  });
}

export function verdict({ wins, interval, stronger }: Summary): string {
  const decided = wins[0] + wins[1];
  if (decided === 0) return 'It is too close to call: no game had a winner.';
  const leader = wins[1] > wins[0] ? 1 : 0;
  const [low, high] = leader === 0 ? interval : [1 - interval[1], 1 - interval[0]];
  const percent = (share: number): number => Math.round(share * 100);
  const won = `won ${percent(wins[leader] / decided)}% (${percent(low)} to ${percent(high)}%)`;
  return stronger === null
    ? `It is too close to call: ${LABELS[leader]} ${won}.`
    : `${LABELS[leader]} is stronger: it ${won}.`;
}
