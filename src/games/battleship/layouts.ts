import { pick, type Random, seeded, shuffled } from '../../core/random.ts';
import type { Cell } from './cell.ts';
import { Harbour, type Placement, placementsOf, type Waters } from './placements.ts';
import { DIRECTIONS, directionOf } from './ship.ts';

export interface FleetRules extends Waters {
  readonly fleet: readonly { readonly size: number }[];
}

/** The cells of each ship, in the order of the fleet. */
export type Layout = readonly (readonly Cell[])[];

type Order = (placements: readonly Placement[]) => readonly Placement[];

// Budgets count work, not time, so that every machine accepts the same rules.
const STEPS_PER_SEARCH = 400_000;
const SHUFFLED_SEARCHES = 12;
const UNIFORM_DRAWS = 60_000;
const STIRS = 8;

/** Ships of one size are interchangeable. */
export function sameLayout(some: Layout, others: Layout): boolean {
  const spelled = (layout: Layout): string => layout.map(String).sort().join(' ');
  return spelled(some) === spelled(others);
}

/** Shows `visit` each layout once, until it returns true or the steps run out. */
export function searchLayouts(
  rules: FleetRules,
  visit: (placements: readonly Placement[]) => unknown,
  { steps = Number.POSITIVE_INFINITY, order = ((all) => all) as Order } = {},
): void {
  const ships = rules.fleet
    .map(({ size }, index) => ({ size, index }))
    .sort((a, b) => b.size - a.size);
  const sizes = new Set(ships.map(({ size }) => size));
  const choices = new Map([...sizes].map((size) => [size, order(placementsOf(rules, size))]));
  const harbour = new Harbour();
  const laid: Placement[] = [];

  function stops(depth: number, from: number): boolean {
    const ship = ships[depth];
    if (!ship) return visit(laid) === true;
    const placements = choices.get(ship.size)!;
    const sisterFollows = ships[depth + 1]?.size === ship.size;
    for (let choice = from; choice < placements.length; choice++) {
      if (steps-- <= 0) return true;
      const placement = placements[choice]!;
      if (!harbour.admits(placement)) continue;
      laid[ship.index] = placement;
      harbour.lay(placement);
      if (stops(depth + 1, sisterFollows ? choice + 1 : 0)) return true;
      harbour.lift(placement);
    }
    return false;
  }
  stops(0, 0);
}

/** Up to `wanted` different layouts, always the same ones, within a fixed budget. */
export function findLayouts(rules: FleetRules, wanted: number): Layout[] {
  return findPlacements(rules, wanted).map(cellsOf);
}

function findPlacements(rules: FleetRules, wanted: number): Placement[][] {
  const found: Placement[][] = [];
  const collect = (placements: readonly Placement[]): boolean => {
    const layout = cellsOf(placements);
    if (!found.some((known) => sameLayout(cellsOf(known), layout))) found.push([...placements]);
    return found.length === wanted;
  };
  for (const order of searchOrders()) {
    searchLayouts(rules, collect, { steps: STEPS_PER_SEARCH, order });
    if (found.length === wanted) break;
  }
  return found;
}

/** Packing in rows suits most crowded fleets; where it is a dead end, a fresh order often is not. */
function* searchOrders(): Generator<Order> {
  yield (all) => all;
  for (const way of DIRECTIONS) {
    const rank = ({ cells }: Placement): number => (directionOf(cells) === way ? 0 : 1);
    yield (all) => all.toSorted((a, b) => rank(a) - rank(b));
  }
  const random = seeded('layouts');
  for (let search = 0; search < SHUFFLED_SEARCHES; search++) yield (all) => shuffled(all, random);
}

/** Uniform over all layouts, unless the fleet is so crowded that hardly any draw is legal. */
export function randomLayout(rules: FleetRules, random: Random): Layout {
  const choices = rules.fleet.map(({ size }) => placementsOf(rules, size));
  return cellsOf(drawUniformly(choices, random) ?? stir(searchAny(rules, random), choices, random));
}

type Choices = readonly (readonly Placement[])[];

function drawUniformly(choices: Choices, random: Random): Placement[] | undefined {
  const harbour = new Harbour();
  for (let draw = 0; draw < UNIFORM_DRAWS; draw++) {
    const laid: Placement[] = [];
    for (const placements of choices) {
      const placement = pick(placements, random);
      if (!harbour.admits(placement)) break;
      harbour.lay(placement);
      laid.push(placement);
    }
    if (laid.length === choices.length) return laid;
    for (const placement of laid) harbour.lift(placement);
  }
  return undefined;
}

function searchAny(rules: FleetRules, random: Random): Placement[] {
  let found: Placement[] | undefined;
  const keep = (placements: readonly Placement[]): boolean => {
    found = [...placements];
    return true;
  };
  const order: Order = (all) => shuffled(all, random);
  for (let search = 0; search < SHUFFLED_SEARCHES && !found; search++) {
    searchLayouts(rules, keep, { steps: STEPS_PER_SEARCH, order });
  }
  // The search that admitted these rules finds the same layout again.
  return found ?? findPlacements(rules, 1)[0]!;
}

/** Moves each ship in turn to any place that the others leave, which wears off a search's habits. */
function stir(laid: Placement[], choices: Choices, random: Random): Placement[] {
  const harbour = new Harbour();
  for (const placement of laid) harbour.lay(placement);
  for (let turn = 0; turn < STIRS * laid.length; turn++) {
    const ship = turn % laid.length;
    harbour.lift(laid[ship]!);
    const free = choices[ship]!.filter((placement) => harbour.admits(placement));
    laid[ship] = pick(free, random);
    harbour.lay(laid[ship]);
  }
  return laid;
}

function cellsOf(placements: readonly Placement[]): Layout {
  return placements.map(({ cells }) => cells);
}
