// Ways to hide a fleet. Each hostile one is a habit that people have, taken to its extreme.
import { pick, type Random } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { type Cell, columnOf, rowOf } from '../../src/games/battleship/cell.ts';
import { type Ends, parseEnds } from '../../src/games/battleship/fleet.ts';
import { type Layout, randomLayout } from '../../src/games/battleship/layouts.ts';
import { Harbour, type Placement, placementsOf } from '../../src/games/battleship/placements.ts';
import type { BattleshipRules } from '../../src/games/battleship/rules.ts';
import { chooseMove } from '../../src/index.ts';
import type { Placer } from './range.ts';

/** Uniform among the fleets that lie wholly on cells that pass the test. */
function within(rules: BattleshipRules, random: Random, test: (cell: Cell) => boolean): Layout {
  const choices = rules.fleet.map(({ size }) =>
    placementsOf(rules, size).filter(({ cells }) => cells.every(test)),
  );
  for (;;) {
    const drawn = choices.map((placements) => pick(placements, random));
    if (fitTogether(drawn)) return drawn.map(({ cells }) => cells);
  }
}

function fitTogether(placements: readonly Placement[]): boolean {
  const harbour = new Harbour();
  for (const placement of placements) {
    if (!harbour.admits(placement)) return false;
    harbour.lay(placement);
  }
  return true;
}

const onEdges: Placer = (rules, random) =>
  within(
    rules,
    random,
    (cell) => rowOf(cell) % (rules.rows - 1) === 0 || columnOf(cell) % (rules.columns - 1) === 0,
  );

const CLUSTER_SIDE = 5;

const clustered: Placer = (rules, random) => {
  const top = random.below(rules.rows - CLUSTER_SIDE + 1);
  const left = random.below(rules.columns - CLUSTER_SIDE + 1);
  const isNear = (line: number, first: number): boolean =>
    line >= first && line < first + CLUSTER_SIDE;
  return within(rules, random, (cell) => isNear(rowOf(cell), top) && isNear(columnOf(cell), left));
};

const byExpert: Placer = (rules, random) => {
  const empty = { ships: null, shots: [] };
  const view = { phase: 'placing', volley: 0, boards: [empty, empty] } as const;
  const options = { level: 'expert', seed: random.below(2 ** 30) } as const;
  const move = chooseMove({ game: 'battleship', rules, you: 1, view }, options);
  return (move as { place: Ends[] }).place.map((ends) => unwrap(parseEnds(ends, rules)));
};

export const PLACERS: Readonly<Record<string, Placer>> = {
  uniform: randomLayout,
  'placed by `expert`': byExpert,
  'on the edges': onEdges,
  'in a 5×5 cluster': clustered,
  'never touching': (rules, random) => randomLayout({ ...rules, touching: 'never' }, random),
};

/** The same fleet with one ship somewhere else. */
export function moveOneShip(rules: BattleshipRules, layout: Layout, random: Random): Layout {
  for (;;) {
    const ship = random.below(layout.length);
    const { cells } = pick(placementsOf(rules, layout[ship]!.length), random);
    const moved = layout.with(ship, cells);
    if (new Set(moved.flat()).size === layout.flat().length) return moved;
  }
}
