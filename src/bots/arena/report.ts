import { markingOf } from '../../computer/diagnose.ts';
import { SEATS, type Seat } from '../../core/seat.ts';
import { counted, hundredths, percent } from '../../core/words.ts';
import { LABELS } from '../../series/game.ts';
import { printable } from '../../system/printable.ts';
import { milliseconds } from '../../wire/league.ts';
import { levelOf } from '../series/player.ts';
import type { Series } from '../series/series.ts';
import { repeatsRemark } from '../series/wording.ts';
import type { Summary } from './score.ts';

export function report(summary: Summary, series: Series): string {
  const { games, repeats, wins, preset, seed, seconds } = summary;
  const unfinished = games - wins[0] - wins[1];
  return [
    `${counted(games, 'game')} of ${preset} in ${seconds.toFixed(1)} s, with --seed ${printable(seed)}`,
    '',
    ...table(summary),
    '',
    ...habitsOf(summary, series),
    ...SEATS.flatMap((seat) => faultsOf(summary, seat)),
    ...(unfinished > 0 ? [`${counted(unfinished, 'game')} reached the move limit.`] : []),
    ...(repeats > 0 ? [repeatsRemark(repeats)] : []),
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
      const hits = hitRate === null ? '-' : percent(hitRate, 1);
      return row(
        LABELS[seat],
        [String(wins[seat]), hits, milliseconds(msPerMove)],
        printable(command),
      );
    }),
  ];
}

function habitsOf({ bots }: Summary, { save: saved, variant }: Series): string[] {
  const { advice } = markingOf(variant);
  const file = saved && printable(/^[\w./-]+$/.test(saved) ? saved : `"${saved}"`);
  // Nobody can mend the computer's habits.
  const lines = SEATS.filter((seat) => !levelOf(bots[seat].command)).flatMap((seat) =>
    bots[seat].habits.map(({ habit, count, example: { game, ply } }) => {
      const example = file
        ? `: regatta replay ${file} --game ${game} --move ${ply}`
        : `, as in game ${game} at move ${ply}.`;
      return `${LABELS[seat]} ${habit} ${counted(count, 'time')}${example}\n  ${advice[habit]}`;
    }),
  );
  if (lines.length === 0) return [];
  return [...lines, ...(file ? [] : ['To watch these games, add --save FILE.']), ''];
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
  const won = `won ${percent(wins[leader] / decided)} (${hundredths(low)} to ${percent(high)})`;
  return stronger === null
    ? `It is too close to call: ${LABELS[leader]} ${won}.`
    : `${LABELS[leader]} is stronger: it ${won}.`;
}
