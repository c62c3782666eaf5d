import { seeded } from '../../src/core/random.ts';
import { randomLayout } from '../../src/games/battleship/layouts.ts';
import type { BattleshipRules } from '../../src/games/battleship/rules.ts';
import { endsOf } from '../../src/games/battleship/ship.ts';
import { type Level, presets } from '../../src/index.ts';
import { density } from './density.ts';
import { formatMs, printTable, type Row, Sample, timed, withProgress } from './figures.ts';
import { moveOneShip, PLACERS } from './fleets.ts';
import { gainOverHard } from './gain.ts';
import { computer, type Placer, type Run, type Shooter, sink } from './range.ts';

const CONTEST = presets.contest.rules;
const HEADER = ['Shooter', 'Games', 'Mean shots', 'Mean ms a move', 'Slowest move, ms'];

interface Trial {
  readonly rules: BattleshipRules;
  readonly shooter: Shooter;
  readonly games: number;
  readonly placer?: Placer;
  readonly afterGame?: () => void;
}

/** Game number n has the same fleet for every shooter. */
function play(run: Run, label: string, trial: Trial): Sample {
  const { rules, shooter, placer = randomLayout } = trial;
  const shots = new Sample();
  for (const game of withProgress(label, run.scaled(trial.games), shots)) {
    const fleet = placer(rules, seeded(run.seed, 'fleet', game));
    shots.add(sink(rules, fleet, shooter, `${run.seed} ${game}`));
    trial.afterGame?.();
  }
  return shots;
}

function timing(shooter: Shooter, times: Sample): Shooter {
  return (turn, seed) =>
    timed(
      () => shooter(turn, seed),
      (ms) => times.add(ms),
    );
}

function rowOf(name: string, shots: Sample, times: Sample): Row {
  const mean = shots.format(shots.error < 0.03 ? 3 : 2);
  return [name, shots.count, mean, formatMs(times.mean), formatMs(times.max)];
}

type Games = Partial<Record<Level | 'density', number>>;

function* levels(run: Run, rules: BattleshipRules, games: Games): Generator<Row> {
  for (const [name, count] of Object.entries(games)) {
    const times = new Sample();
    const shooter = timing(name === 'density' ? density : computer(name as Level), times);
    yield rowOf(name, play(run, name, { rules, shooter, games: count }), times);
  }
}

export function contest(run: Run): void {
  const games = { easy: 500, medium: 2000, density: 10_000, hard: 200_000 };
  printTable('Uniform fleets, `contest`', HEADER, levels(run, CONTEST, games));
}

export function expert(run: Run): void {
  const times = new Sample();
  const gains = new Sample();
  const aim = timing(computer('expert'), times);
  let gain = 0;
  const shots = play(run, 'expert', {
    rules: CONTEST,
    games: 200,
    shooter(turn, seed) {
      const volley = aim(turn, seed);
      gain += gainOverHard(turn, seed, volley[0]!);
      return volley;
    },
    afterGame() {
      gains.add(gain);
      gain = 0;
    },
  });
  const row = [...rowOf('expert', shots, times), gains.format(3)];
  printTable('`expert`, `contest`', [...HEADER, 'Shots saved over `hard`, paired'], [row]);
}

export function russian(run: Run): void {
  const games = { density: 2000, hard: 10_000 };
  printTable('Uniform fleets, `russian`', HEADER, levels(run, presets.russian.rules, games));
}

export function fleets(run: Run): void {
  function* rows(): Generator<Row> {
    for (const [name, placer] of Object.entries(PLACERS)) {
      const means = [density, computer('hard')].map((shooter) =>
        play(run, name, { rules: CONTEST, shooter, placer, games: 1000 }).format(),
      );
      yield [name, ...means];
    }
    yield worstFleet(run);
  }
  printTable('Mean shots by fleet, `contest`', ['Fleet', 'density', 'hard'], rows());
}

const SEEDS_PER_CLIMBING_STEP = 24;

/** Climbs towards the fleet that lasts longest against `hard`, then measures it on fresh seeds. */
function worstFleet(run: Run): Row {
  const random = seeded(run.seed, 'climb');
  let worst = PLACERS['on the edges']!(CONTEST, random);
  let longest = 0;
  for (const _ of withProgress('worst fleet', run.scaled(150))) {
    const fleet = moveOneShip(CONTEST, worst, random);
    let shots = 0;
    for (let seed = 0; seed < SEEDS_PER_CLIMBING_STEP; seed++) {
      shots += sink(CONTEST, fleet, computer('hard'), `climb ${seed}`);
    }
    if (shots > longest) [worst, longest] = [fleet, shots];
  }
  const means = [density, computer('hard')].map((shooter) =>
    play(run, 'worst fleet', { rules: CONTEST, shooter, placer: () => worst, games: 500 }).format(),
  );
  return [`worst found: ${worst.map((cells) => endsOf(cells).join('–')).join(', ')}`, ...means];
}
