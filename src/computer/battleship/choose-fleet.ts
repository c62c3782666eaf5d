import { type Seed, seeded } from '../../core/random.ts';
import type { Seat } from '../../core/seat.ts';
import type { Ends } from '../../games/battleship/fleet.ts';
import { type Layout, randomLayout } from '../../games/battleship/layouts.ts';
import type { BattleshipRules } from '../../games/battleship/rules.ts';
import { endsOf } from '../../games/battleship/ship.ts';
import type { Level } from '../../match/log.ts';
import { type Geometry, geometryOf } from './geometry.ts';

/**
 * `expert` keeps the best hidden of this many random fleets. So no fleet, and no pattern of fleets,
 * is more than this many times as likely as by pure chance.
 */
const EXPERT_DRAWS = 5;
/** A large fleet is slow to draw, so it gets fewer draws. */
const MAX_SHIPS_DRAWN = 60;

export function chooseFleet(rules: BattleshipRules, you: Seat, level: Level, seed: Seed): Ends[] {
  const random = seeded(seed, you, 'fleet');
  if (level !== 'expert') return randomLayout(rules, random).map(endsOf);
  const draws = Math.min(EXPERT_DRAWS, Math.floor(MAX_SHIPS_DRAWN / rules.fleet.length));
  const drawn = Array.from({ length: draws }, () => randomLayout(rules, random));
  const exposures = drawn.map((layout) => exposure(geometryOf(rules), layout));
  return drawn[exposures.indexOf(Math.min(...exposures))]!.map(endsOf);
}

/** Shooters search where most placements meet, and the small ships decide how long they search. */
function exposure({ kinds }: Geometry, layout: Layout): number {
  let sum = 0;
  for (const cells of layout) {
    for (const cell of cells) {
      for (const { count, through } of kinds)
        sum += (count * through[cell]!.length) / cells.length ** 2;
    }
  }
  return sum;
}
