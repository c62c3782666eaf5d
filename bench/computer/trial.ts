import { seeded } from '../../src/core/random.ts';
import { cellNamed } from '../../src/games/battleship/cell.ts';
import type { BattleshipRules } from '../../src/games/battleship/rules.ts';
import { Sample, withProgress } from './figures.ts';
import { luckUnder } from './luck.ts';
import type { Placer } from './placing.ts';
import { type Run, type Shooter, sink } from './range.ts';

export interface Outcome {
  readonly shots: number;
  readonly luck: number;
}

export interface Trial {
  readonly rules: BattleshipRules;
  readonly placer: Placer;
  readonly shooter: Shooter;
  /** At a scale of 1. */
  readonly games: number;
}

/** Plays game number n, which has the same fleet for every shooter. */
export function gamesAgainst(
  { seed }: Run,
  rules: BattleshipRules,
  placer: Placer,
): (shooter: Shooter, game: number) => Outcome {
  const luckOf = rules.touching === 'allowed' && placer.liking && luckUnder(rules, placer.liking);
  return (shooter, game) => {
    const fleet = placer(rules, seeded(seed, 'fleet', game));
    const fired = sink(rules, fleet, shooter, `${seed} ${game}`).map(({ cell }) => cellNamed(cell));
    return { shots: fired.length, luck: luckOf ? luckOf(fleet, fired) : 0 };
  };
}

export function play(run: Run, label: string, { rules, placer, shooter, games }: Trial): Outcome[] {
  const playGame = gamesAgainst(run, rules, placer);
  return Array.from(withProgress(label, run.scaled(games)), (game) => playGame(shooter, game));
}

export function meanOf(outcomes: readonly Outcome[]): Sample {
  const sample = new Sample();
  for (const { shots, luck } of outcomes) sample.add(shots, luck);
  return sample;
}
