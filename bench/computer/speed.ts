import { seeded } from '../../src/core/random.ts';
import { randomLayout } from '../../src/games/battleship/layouts.ts';
import type { BattleshipTurn, Turn } from '../../src/games/catalog.ts';
import { MAX_PINS } from '../../src/games/kayles/rules.ts';
import { analyse, chooseMove, LocalMatch, presets } from '../../src/index.ts';
import { formatMs, percentile, printTable, type Row, timed, withProgress } from './figures.ts';
import { computer, type Run, shotsIn, sink } from './range.ts';

const SPREAD = ['Median ms', 'p99 ms', 'Slowest ms'];

function spreadOf(times: readonly number[]): string[] {
  return [0.5, 0.99, 1].map((share) => formatMs(percentile(times, share)));
}

const GAMES_ANALYSED = { classic: 8, contest: 8, tabletop: 8, salvo: 24, russian: 2, german: 2 };

/** Times `analyse` before every move of games that `hard` and `easy` play by turns. */
export function analysis(run: Run): void {
  function* rows(): Generator<Row> {
    for (const [preset, games] of Object.entries(GAMES_ANALYSED)) {
      const { rules } = presets[preset as keyof typeof GAMES_ANALYSED];
      const times: number[] = [];
      const onEmpty: number[] = [];
      const sampled: number[] = [];
      const time = (turn: BattleshipTurn, into: number[]): boolean =>
        timed(
          () => analyse(turn).exact,
          (ms) => into.push(ms),
        );
      for (const game of withProgress(`analyse ${preset}`, run.scaled(games))) {
        const shooter = computer(game % 2 === 0 ? 'hard' : 'easy');
        const watched: typeof shooter = (turn, seed) => {
          if (!time(turn, times)) sampled.push(times.at(-1)!);
          if (shotsIn(turn).length === 0) time(turn, onEmpty);
          return shooter(turn, seed);
        };
        sink(rules, randomLayout(rules, seeded(run.seed, game)), watched, `${run.seed} ${game}`);
      }
      const empty = formatMs(percentile(onEmpty, 0.5));
      const slowest = sampled.length > 0 ? formatMs(percentile(sampled, 1)) : '';
      yield [preset, times.length, empty, ...spreadOf(times), sampled.length, slowest];
    }
  }
  const header = [
    'Preset',
    'Positions',
    'Empty board ms',
    ...SPREAD,
    'Sampled',
    'Slowest of those',
  ];
  printTable('`analyse`', header, rows());
}

const HUGE = {
  rows: 26,
  columns: 26,
  fleet: Array.from({ length: 30 }, (_, ship) => ({ name: `Ship ${ship}`, size: 2 + (ship % 6) })),
  onSink: 'name',
} as const;

const EXTREMES = {
  russian: { preset: 'russian' },
  salvo: { preset: 'salvo' },
  '26×26, 5 ships': { preset: 'classic', rules: { rows: 26, columns: 26 } },
  '26×26, 30 ships': { preset: 'classic', rules: HUGE },
  '26×26, 30 ships, diagonals, volleys of 10': {
    preset: 'classic',
    rules: { ...HUGE, directions: ['horizontal', 'vertical', 'diagonal'], shots: 10 },
  },
  '26×26, 30 ships, never touching': { preset: 'classic', rules: { ...HUGE, touching: 'never' } },
  'Kayles, 1,000 pins': { preset: 'kayles', rules: { pins: MAX_PINS } },
  'Misère Kayles, 1,000 pins': { preset: 'misere', rules: { pins: MAX_PINS } },
} as const;

/** Times every move of `expert` against itself, mostly under the largest settings. */
export function limits(run: Run): void {
  function* rows(): Generator<Row> {
    const names = Object.keys(EXTREMES) as (keyof typeof EXTREMES)[];
    for (const index of withProgress('limits', names.length)) {
      const match = new LocalMatch({ ...EXTREMES[names[index]!], seed: run.seed });
      const times: number[] = [];
      for (let now = match.status; now.state === 'playing'; now = match.status) {
        const seat = now.toMove[0]!;
        const turn: Turn = match.view(seat);
        const move = timed(
          () => chooseMove(turn, { level: 'expert', seed: `${run.seed} ${seat}` }),
          (ms) => times.push(ms),
        );
        if (!match.play(seat, move).ok) throw new Error(`${JSON.stringify(move)} was refused.`);
      }
      const mean = times.reduce((sum, ms) => sum + ms) / times.length;
      yield [names[index]!, times.length, formatMs(mean), ...spreadOf(times)];
    }
  }
  printTable('`expert` at the limits', ['Rules', 'Moves', 'Mean ms', ...SPREAD], rows());
}
