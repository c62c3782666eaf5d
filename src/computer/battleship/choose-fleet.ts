import { type Seed, seeded } from '../../core/random.ts';
import type { Ends } from '../../games/battleship/fleet.ts';
import { randomLayout } from '../../games/battleship/layouts.ts';
import type { BattleshipRules } from '../../games/battleship/rules.ts';
import { endsOf } from '../../games/battleship/ship.ts';
import type { Level } from '../../match/log.ts';

export function chooseFleet(rules: BattleshipRules, level: Level, seed: Seed): Ends[] {
  return randomLayout(rules, seeded(seed, 'fleet', level)).map(endsOf);
}
