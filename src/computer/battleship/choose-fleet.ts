import { type Random, seeded } from '../../core/random.ts';
import type { Cell } from '../../games/battleship/cell.ts';
import type { Ends } from '../../games/battleship/fleet.ts';
import { type Layout, randomLayout } from '../../games/battleship/layouts.ts';
import { Harbour, placementsOf } from '../../games/battleship/placements.ts';
import type { BattleshipRules } from '../../games/battleship/rules.ts';
import { endsOf } from '../../games/battleship/ship.ts';
import type { Player } from '../game-computer.ts';
import { HIDING } from './fitted.ts';
import { lookUp, positionOf, sizeRank } from './position.ts';

/** So many turns for each ship wear off all trace of where it began. */
const SWEEPS = 4;
const RESOLUTION = 2 ** 30;

export function chooseFleet(rules: BattleshipRules, { you, level, seed }: Player): Ends[] {
  const random = seeded(seed, you, 'fleet');
  const layout = randomLayout(rules, random);
  return (level === 'expert' ? hide(rules, layout, random) : layout).map(endsOf);
}

/**
 * Moves each ship in turn to one of the places that the others leave it, drawn by `HIDING`. Those
 * weights lean to the edges, where most shooters look last, but not so far that looking there first
 * would pay.
 */
function hide(rules: BattleshipRules, layout: Layout, random: Random): Layout {
  const harbour = new Harbour();
  const weightsBySize: number[][] = [];
  const ships = layout.map((cells) => {
    const places = placementsOf(rules, cells.length);
    weightsBySize[cells.length] ??= places.map((place) => hidingWeight(rules, place.cells));
    const at = places.find((place) => cells.every((cell, part) => place.cells[part] === cell))!;
    harbour.lay(at);
    return { places, weights: weightsBySize[cells.length]!, at };
  });
  for (let turn = 0; turn < SWEEPS * ships.length; turn++) {
    const ship = ships[turn % ships.length]!;
    harbour.lift(ship.at);
    const free = ship.places.map((place, at) => (harbour.admits(place) ? ship.weights[at]! : 0));
    ship.at = ship.places[drawIndex(free, random)]!;
    harbour.lay(ship.at);
  }
  return ships.map(({ at }) => at.cells);
}

export function hidingWeight(rules: BattleshipRules, cells: readonly Cell[]): number {
  const { side, end } = positionOf(rules, cells);
  return lookUp(HIDING[sizeRank(rules.fleet, cells.length)]!, side, end);
}

function drawIndex(weights: readonly number[], random: Random): number {
  const drawn = (weights.reduce((a, b) => a + b) * random.below(RESOLUTION)) / RESOLUTION;
  let index = 0;
  for (let sum = weights[0]!; sum <= drawn; sum += weights[index]!) index++;
  return index;
}
