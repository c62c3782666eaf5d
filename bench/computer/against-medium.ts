// How often `medium` beats `expert`, if it places its own fleet by a rule. Starts alternate.
import { seeded } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { endsOf } from '../../src/games/battleship/ship.ts';
import type { BattleshipTurn } from '../../src/games/catalog.ts';
import { LocalMatch, presets } from '../../src/index.ts';
import { type Mean, Sample, withProgress } from './figures.ts';
import { byExpert } from './fleets.ts';
import type { Placer } from './placing.ts';
import { computer, quickExpert, type Run } from './range.ts';
import type { Outcome } from './trial.ts';

/** With single shots, whoever needs fewer wins. So every game of one is set against every game of the other. */
export function winsInRaces(medium: readonly Outcome[], expert: readonly Outcome[]): Mean {
  const shareOfWins = (games: readonly Outcome[], rivals: readonly Outcome[]): Sample => {
    const shares = new Sample();
    for (const { shots } of games) {
      const points = rivals.reduce((sum, rival) => sum + 1 + Math.sign(rival.shots - shots), 0);
      shares.add((50 * points) / rivals.length);
    }
    return shares;
  };
  const { mean, error } = shareOfWins(medium, expert);
  return { mean, error: Math.hypot(error, shareOfWins(expert, medium).error) };
}

/** A volley shrinks with its fleet, so these games are really played. */
export function winsAtSalvo(run: Run, placer: Placer, games: number): Mean {
  const { rules } = presets.salvo;
  const sides = [
    { placer: byExpert, shooter: quickExpert(rules) },
    { placer, shooter: computer('medium') },
  ] as const;
  const wins = new Sample();
  for (const game of withProgress('medium against expert', run.scaled(games))) {
    const seed = `${run.seed} ${game}`;
    const match = new LocalMatch({ preset: 'salvo', first: game % 2 === 0 ? 0 : 1 });
    for (const seat of [0, 1] as const) {
      const place = sides[seat].placer(rules, seeded(seed, seat)).map(endsOf);
      unwrap(match.play(seat, { place }));
    }
    let { status } = match;
    for (; status.state === 'playing'; { status } = match) {
      const seat = status.toMove[0]!;
      const fire = sides[seat].shooter(match.view(seat) as BattleshipTurn, seed);
      unwrap(match.play(seat, { fire }));
    }
    wins.add(status.state === 'over' && status.winner === 1 ? 100 : 0);
  }
  return wins;
}
