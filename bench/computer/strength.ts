// First games. `expert` plays them without its look-ahead; expert.ts measures what that adds.
import type { BattleshipRules } from '../../src/games/battleship/rules.ts';
import { presets } from '../../src/index.ts';
import { winsAtSalvo, winsInRaces } from './against-medium.ts';
import { density, EDGES_FIRST } from './density.ts';
import { formatMean, type Mean, printTable, type Row } from './figures.ts';
import { byExpert, HELD_OUT, MAIN, TUNED, uniform } from './fleets.ts';
import type { Placer } from './placing.ts';
import { computer, quickExpert, type Run, type Shooter } from './range.ts';
import { meanOf, type Outcome, play } from './trial.ts';

const CLASSIC = presets.classic.rules;
const EXPERT = '`expert`, no look-ahead';

function* byShooter(
  run: Run,
  rules: BattleshipRules,
  placer: Placer,
  shooters: readonly (readonly [name: string, shooter: Shooter, games: number])[],
): Generator<Row> {
  for (const [name, shooter, games] of shooters) {
    const shots = meanOf(play(run, name, { rules, placer, shooter, games }));
    yield [name, shots.count, shots.format()];
  }
}

export function contest(run: Run): void {
  const { rules } = presets.contest;
  const rows = byShooter(run, rules, uniform, [
    ['`easy`', computer('easy'), 500],
    ['`medium`', computer('medium'), 2000],
    ['density', density, 2000],
    ['`hard`', computer('hard'), 4000],
    [EXPERT, quickExpert(rules), 2000],
  ]);
  printTable('Uniform fleets, `contest`', ['Shooter', 'Games', 'Mean shots'], rows);
}

export function hiding(run: Run): void {
  const shooters = {
    density,
    ...EDGES_FIRST,
    '`medium`': computer('medium'),
    '`hard`': computer('hard'),
  };
  const rows = byShooter(
    run,
    CLASSIC,
    byExpert,
    Object.entries(shooters).map(([name, shooter]) => [name, shooter, 1000]),
  );
  printTable("`expert`'s own fleet, `classic`", ['Shooter', 'Games', 'Mean shots'], rows);
}

type MediumWins = (placer: Placer, expert: readonly Outcome[]) => Mean;

function inRaces(run: Run, rules: BattleshipRules, games: number): MediumWins {
  const medium = play(run, 'medium', {
    rules,
    placer: byExpert,
    shooter: computer('medium'),
    games,
  });
  return (_, expert) => winsInRaces(medium, expert);
}

interface Table {
  readonly title: string;
  readonly rules: BattleshipRules;
  readonly placers: Readonly<Record<string, Placer>>;
  readonly games: number;
  readonly mediumWins: MediumWins;
}

function printFleets(run: Run, { title, rules, placers, games, mediumWins }: Table): void {
  function* rows(): Generator<Row> {
    for (const [name, placer] of Object.entries(placers)) {
      const hard = play(run, name, { rules, placer, shooter: computer('hard'), games });
      const expert = play(run, name, { rules, placer, shooter: quickExpert(rules), games });
      const wins = formatMean(mediumWins(placer, expert), 1);
      yield [name, meanOf(hard).format(), meanOf(expert).format(), wins];
    }
  }
  const header = ['Fleet', '`hard`', EXPERT, '`medium` wins, %'];
  printTable(`${title}: mean shots in ${run.scaled(games)} first games`, header, rows());
}

export function fleets(run: Run): void {
  const common = { rules: CLASSIC, mediumWins: inRaces(run, CLASSIC, 2000) };
  printFleets(run, { ...common, title: '`classic`', placers: MAIN, games: 1000 });
  printFleets(run, { ...common, title: 'Other rules, used in tuning', placers: TUNED, games: 300 });
  printFleets(run, { ...common, title: 'Rules kept out of tuning', placers: HELD_OUT, games: 400 });
}

export function russian(run: Run): void {
  const { rules } = presets.russian;
  const mediumWins = inRaces(run, rules, 500);
  printFleets(run, { title: '`russian`', rules, placers: MAIN, games: 400, mediumWins });
}

export function salvo(run: Run): void {
  const { rules } = presets.salvo;
  const mediumWins: MediumWins = (placer) => winsAtSalvo(run, placer, 400);
  printFleets(run, { title: '`salvo`', rules, placers: MAIN, games: 500, mediumWins });
}
