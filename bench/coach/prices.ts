// Whether the shots that the coach calls lost are the shots that a shooter really needs more.
import { adviseOnShots } from '../../src/computer/battleship/reviewing/coach.ts';
import { seeded } from '../../src/core/random.ts';
import { randomLayout } from '../../src/games/battleship/layouts.ts';
import { battleshipPresets } from '../../src/games/battleship/presets.ts';
import type { BattleshipRules } from '../../src/games/battleship/rules.ts';
import { density, densityWith } from '../computer/density.ts';
import {
  formatMean,
  type Mean,
  printTable,
  type Row,
  Sample,
  withProgress,
} from '../computer/figures.ts';
import { uniform } from '../computer/fleets.ts';
import { computer, type Run, type Shooter, sink } from '../computer/range.ts';
import { meanOf, play } from '../computer/trial.ts';
import { dawdler, glancing, hunter } from './shooters.ts';
import { finish } from './speed.ts';

const classic = battleshipPresets.classic;
const [easy, medium, hard] = [computer('easy'), computer('medium'), computer('hard')];

/** A mean of shots is far noisier than a mean of prices, so it is taken over this many more games. */
const MORE_GAMES = 10;

function review(run: Run, rules: BattleshipRules, shooter: Shooter, games: number) {
  const [lost, mistakes] = [new Sample(), new Sample()];
  for (const game of withProgress('Reviewing', run.scaled(games))) {
    const fleet = randomLayout(rules, seeded(run.seed, 'fleet', game));
    const shots = sink(rules, fleet, shooter, `${run.seed} ${game}`);
    const steps = adviseOnShots(rules, shots, [...shots.keys()]);
    const advice = finish(steps);
    lost.add(advice.lost.cost);
    for (const { mistake } of advice.moves) mistakes.add(mistake ? 100 : 0);
  }
  return { lost, mistakes };
}

function realMean(run: Run, rules: BattleshipRules, shooter: Shooter, games: number): Mean {
  return meanOf(
    play(run, 'Playing', { rules, placer: uniform, shooter, games: games * MORE_GAMES }),
  );
}

function* compare(
  run: Run,
  rules: BattleshipRules,
  named: Record<string, Shooter>,
  games: number,
): Generator<Row> {
  const par = { ...review(run, rules, hard, games), shots: realMean(run, rules, hard, games) };
  for (const [name, shooter] of Object.entries(named)) {
    const { lost, mistakes } = shooter === hard ? par : review(run, rules, shooter, games);
    const rated = [name, lost.format(), `${mistakes.mean.toFixed(2)}%`];
    // `expert` is too slow for so many games: docs/computer.md has its mean.
    if (shooter === hard || name === 'expert') {
      yield [...rated, '', '', ''];
      continue;
    }
    const predicted = gapBetween(lost, par.lost);
    const real = gapBetween(realMean(run, rules, shooter, games), par.shots);
    const off = `${(100 * (predicted.mean / real.mean - 1)).toFixed(0)}%`;
    yield [...rated, formatMean(predicted), formatMean(real), off];
  }
}

function gapBetween(one: Mean, other: Mean): Mean {
  return { mean: one.mean - other.mean, error: Math.hypot(one.error, other.error) };
}

const HEADER = ['Shooter', 'Shots lost', 'Mistakes', 'Predicted over hard', 'Real', 'Off by'];

export function levels(run: Run): void {
  const named = { random: easy, hunter, medium, hard, expert: computer('expert') };
  printTable('Shots lost under classic', HEADER, compare(run, classic, named, 200));
}

export function shooters(run: Run): void {
  const named = {
    density,
    'edges first': densityWith(100),
    'best of 8 cells': glancing(8),
    'sure hits last': dawdler,
  };
  printTable('Shooters that the fit never saw', HEADER, compare(run, classic, named, 100));
}

export function rules(run: Run): void {
  const { contest, tabletop, quick, solo, trio, russian } = battleshipPresets;
  const variants = {
    contest,
    tabletop,
    quick,
    solo,
    trio,
    'classic, never touching': { ...classic, touching: 'never' },
    'classic with diagonals': { ...classic, directions: [...classic.directions, 'diagonal'] },
    'classic on 14×14': { ...classic, rows: 14, columns: 14 },
    russian,
  } satisfies Record<string, BattleshipRules>;
  for (const [name, variant] of Object.entries(variants)) {
    printTable(`Shots lost under ${name}`, HEADER, compare(run, variant, { hunter, medium }, 100));
  }
}
