import { seeded } from '../../src/core/random.ts';
import type { BattleshipRules } from '../../src/games/battleship/rules.ts';
import { endsOf } from '../../src/games/battleship/ship.ts';
import type { SeenFleet } from '../../src/match/log.ts';
import { Sample, withProgress } from './figures.ts';
import type { Placer } from './placing.ts';
import { quickExpert, type Run } from './range.ts';
import { gamesAgainst } from './trial.ts';

/** Someone who has shown `expert` some fleets, and now places one more. */
export interface Opponent {
  readonly rules: BattleshipRules;
  /** The earlier fleets. Each seed has its own. */
  readonly past: (seed: string) => SeenFleet[];
  readonly placer: Placer;
}

export function drawn(rules: BattleshipRules, placer: Placer, count: number): Opponent['past'] {
  return (seed) =>
    Array.from({ length: count }, (_, at) => placer(rules, seeded(seed, 'past', at)).map(endsOf));
}

/** Learning takes longer than a game, so a few games share a past, and count as one value. */
const GAMES_PER_PAST = 5;

/** The mean shots of `expert` without its look-ahead. */
export function quickMean(run: Run, { rules, past, placer }: Opponent, games: number): Sample {
  const playGame = gamesAgainst(run, rules, placer);
  const sample = new Sample();
  for (const round of withProgress('expert', run.scaled(games / GAMES_PER_PAST), sample)) {
    const shooter = quickExpert(rules, past(`${run.seed} ${round}`));
    let [shots, luck] = [0, 0];
    for (let game = 0; game < GAMES_PER_PAST; game++) {
      const outcome = playGame(shooter, round * GAMES_PER_PAST + game);
      shots += outcome.shots;
      luck += outcome.luck;
    }
    sample.add(shots / GAMES_PER_PAST, luck / GAMES_PER_PAST);
  }
  return sample;
}
