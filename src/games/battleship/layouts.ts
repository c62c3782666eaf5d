import { pick, type Random, seeded, shuffled } from '../../core/random.ts';
import type { Cell } from './cell.ts';
import { Harbour, type Placement, placementsOf } from './placements.ts';
import { type FleetRules, type Order, searchByCell, searchByShip, type Visit } from './search.ts';
import { directionOf } from './ship.ts';

/** The cells of each ship, in the order of the fleet. */
export type Layout = readonly (readonly Cell[])[];

// Budgets count work, not time, so that every machine accepts the same rules. Stored rules are
// trusted to have a layout that `findLayouts` finds: a budget may grow, but never shrink.
const STEPS_PER_SEARCH = 400_000;
const SHUFFLED_SEARCHES = 8;
const PACKING = { attempts: 100, steps: 20_000 };
const UNIFORM_PICKS = 200_000;
const STIRS = 8;

/** Ships of one size are interchangeable. */
export function sameLayout(some: Layout, others: Layout): boolean {
  const spelled = (layout: Layout): string => layout.map(String).sort().join(' ');
  return spelled(some) === spelled(others);
}

/** Up to `wanted` different layouts, always the same ones, within a fixed budget. */
export function findLayouts(rules: FleetRules, wanted: number): Layout[] {
  return findPlacements(rules, wanted).map(cellsOf);
}

function findPlacements(rules: FleetRules, wanted: number): Placement[][] {
  const found: Placement[][] = [];
  const collect = collector(found, wanted);
  const random = seeded('layouts');
  for (const order of [...tidyOrders(rules), ...randomOrders(random)]) {
    const sawAll = searchByShip(rules, collect, { steps: STEPS_PER_SEARCH, order });
    if (sawAll || found.length === wanted) return found;
  }
  searchByCell(rules, collect, { ...PACKING, random });
  return found;
}

function collector(found: Placement[][], wanted: number): Visit {
  return (placements) => {
    const layout = cellsOf(placements);
    if (!found.some((known) => sameLayout(cellsOf(known), layout))) found.push([...placements]);
    return found.length === wanted;
  };
}

/** Laying ships side by side suits most crowded fleets. */
function tidyOrders({ directions }: FleetRules): Order[] {
  const oneWayFirst = directions.map(
    (way): Order =>
      (all) => [
        ...all.filter(({ cells }) => directionOf(cells) === way),
        ...all.filter(({ cells }) => directionOf(cells) !== way),
      ],
  );
  return [(all) => all, ...oneWayFirst];
}

/** Where one order is a dead end, a fresh one often is not. */
function randomOrders(random: Random): Order[] {
  return new Array<Order>(SHUFFLED_SEARCHES).fill((all) => shuffled(all, random));
}

/** Uniform over all layouts, unless the fleet is so crowded that hardly any draw is legal. */
export function randomLayout(rules: FleetRules, random: Random): Layout {
  const choices = rules.fleet.map(({ size }) => placementsOf(rules, size));
  return cellsOf(drawUniformly(choices, random) ?? stir(searchAny(rules, random), choices, random));
}

type Choices = readonly (readonly Placement[])[];

function drawUniformly(choices: Choices, random: Random): Placement[] | undefined {
  const harbour = new Harbour();
  for (let picks = 0; picks < UNIFORM_PICKS; ) {
    const laid: Placement[] = [];
    for (const placements of choices) {
      const placement = pick(placements, random);
      picks++;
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
  const found: Placement[][] = [];
  const collect = collector(found, 1);
  for (const order of randomOrders(random)) {
    if (found.length === 0) searchByShip(rules, collect, { steps: STEPS_PER_SEARCH, order });
  }
  if (found.length === 0) searchByCell(rules, collect, { ...PACKING, random });
  // The search that admitted these rules finds the same layout again.
  return found[0] ?? findPlacements(rules, 1)[0]!;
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
