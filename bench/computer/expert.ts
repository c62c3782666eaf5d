// The figures for `expert` as it really plays: without its look-ahead, less what that saves.
import { presets } from '../../src/index.ts';
import { density } from './density.ts';
import {
  formatMean,
  formatMs,
  printTable,
  type Row,
  Sample,
  timed,
  withProgress,
} from './figures.ts';
import { byExpert, likePeople, MAIN, uniform } from './fleets.ts';
import { gainAgainst } from './gain.ts';
import { drawn, type Opponent, quickMean } from './opponent.ts';
import { computer, type Run, type Shooter } from './range.ts';
import { gamesAgainst, meanOf, play } from './trial.ts';

const { classic, contest } = presets;
const QUICK_GAMES = 3000;
const WHOLE_GAMES = 32;

export const OPPONENTS: Record<string, Opponent> = {
  'like people': { rules: classic.rules, past: () => [], placer: likePeople },
  uniform: { rules: classic.rules, past: () => [], placer: uniform },
  "`expert`'s own": { rules: classic.rules, past: () => [], placer: byExpert },
  'uniform after 20 uniform, `contest`': {
    rules: contest.rules,
    past: drawn(contest.rules, uniform, 20),
    placer: uniform,
  },
  'the 2-ship in a corner after 20 uniform': {
    rules: classic.rules,
    past: drawn(classic.rules, uniform, 20),
    placer: MAIN['a smallest ship in a corner'],
  },
};

export function expert(run: Run): void {
  const times = new Sample();
  function* rows(): Generator<Row> {
    for (const [name, opponent] of Object.entries(OPPONENTS)) {
      const baseline = meanOf(
        play(run, 'density', { ...opponent, shooter: density, games: QUICK_GAMES }),
      );
      const quick = quickMean(run, opponent, QUICK_GAMES);
      const gain = gainOf(run, opponent, times);
      const whole = { mean: quick.mean - gain.mean, error: Math.hypot(quick.error, gain.error) };
      yield [name, baseline.format(), quick.format(), gain.format(), formatMean(whole)];
    }
  }
  const header = ['Fleet', 'Density', 'Without look-ahead', 'Saved by it', '`expert`'];
  printTable('Mean shots of `expert`, under `classic` unless stated', header, rows());
  const [mean, slowest] = [times.mean, times.max].map(formatMs);
  console.log(`\n${times.count} moves took ${mean} ms on average, and ${slowest} ms at worst.`);
}

export function gainOf(run: Run, { rules, past, placer }: Opponent, times: Sample): Sample {
  const playGame = gamesAgainst(run, rules, placer);
  const gains = new Sample();
  for (const game of withProgress('look-ahead', run.scaled(WHOLE_GAMES), gains)) {
    const seen = past(`${run.seed} ${game}`);
    const gainAt = gainAgainst(rules, placer.liking!, seen);
    let gain = 0;
    const shooter: Shooter = (turn, seed) => {
      const volley = timed(
        () => computer('expert', seen)(turn, seed),
        (ms) => times.add(ms),
      );
      gain += gainAt(turn, seed, volley[0]!);
      return volley;
    };
    playGame(shooter, game);
    gains.add(gain);
  }
  return gains;
}
