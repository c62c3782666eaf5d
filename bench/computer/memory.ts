// Later games against one opponent. `expert` plays them without its look-ahead.
import { pick, type Random, seeded } from '../../src/core/random.ts';
import { cellAt, columnOf, rowOf } from '../../src/games/battleship/cell.ts';
import type { Layout } from '../../src/games/battleship/layouts.ts';
import { placementsOf } from '../../src/games/battleship/placements.ts';
import { endsOf } from '../../src/games/battleship/ship.ts';
import { presets } from '../../src/index.ts';
import { printTable, type Row, Sample, withProgress } from './figures.ts';
import { MAIN, TUNED, uniform } from './fleets.ts';
import { drawn, type Opponent, quickMean } from './opponent.ts';
import { quickExpert, type Run, sink } from './range.ts';

const { rules } = presets.classic;
const RULES_OF_PLACING = { ...MAIN, ...TUNED };
type Rule = keyof typeof RULES_OF_PLACING;

/** The same fleet with one ship somewhere else. */
function moveOneShip(layout: Layout, random: Random): Layout {
  for (;;) {
    const ship = random.below(layout.length);
    const { cells } = pick(placementsOf(rules, layout[ship]!.length), random);
    const moved = layout.with(ship, cells);
    if (new Set(moved.flat()).size === layout.flat().length) return moved;
  }
}

function turnOrMirror(layout: Layout, random: Random): Layout {
  const way = random.below(8);
  return layout.map((cells) =>
    cells
      .map((cell) => {
        const row = way & 1 ? 9 - rowOf(cell) : rowOf(cell);
        const column = way & 2 ? 9 - columnOf(cell) : columnOf(cell);
        return way & 4 ? cellAt(rules, column, row)! : cellAt(rules, row, column)!;
      })
      .sort((a, b) => a - b),
  );
}

/** Each gives a player's fleets, of which the last is the one to sink. */
const REPEATS: Record<string, (fleet: Layout, random: Random) => Layout[]> = {
  'the second time': (fleet) => [fleet, fleet],
  'the third time': (fleet) => [fleet, fleet, fleet],
  'the third time, turned or mirrored each time': (fleet, random) =>
    [fleet, fleet, fleet].map((same) => turnOrMirror(same, random)),
  'the same, with 10 other fleets in between': (fleet, random) => [
    ...[fleet, fleet].flatMap((same) => [
      turnOrMirror(same, random),
      ...Array.from({ length: 5 }, () => uniform(rules, random)),
    ]),
    turnOrMirror(fleet, random),
  ],
  'the third time, with one ship moved': (fleet, random) => [
    fleet,
    fleet,
    moveOneShip(fleet, random),
  ],
};

export function memory(run: Run): void {
  function* rows(): Generator<Row> {
    for (const [name, repeat] of Object.entries(REPEATS)) {
      const shots = new Sample();
      for (const game of withProgress(name, run.scaled(400), shots)) {
        const random = seeded(run.seed, 'repeat', game);
        const fleets = repeat(uniform(rules, random), random);
        const seen = fleets.slice(0, -1).map((fleet) => fleet.map(endsOf));
        shots.add(
          sink(rules, fleets.at(-1)!, quickExpert(rules, seen), `${run.seed} ${game}`).length,
        );
      }
      yield [name, shots.format(), shots.max];
    }
  }
  printTable('A fleet that comes again, `classic`', ['Used', 'Mean shots', 'Most'], rows());
  printTable(
    'The worst fleet found, `classic`',
    ['Fleet', 'First game', 'Second', 'Third'],
    [worstFleet(run)],
  );
}

const SEEDS_PER_CLIMBING_STEP = 24;

/** Climbs towards the fleet that lasts longest in a first game, then measures it on fresh seeds. */
function worstFleet(run: Run): Row {
  const random = seeded(run.seed, 'climb');
  let worst = uniform(rules, random);
  let longest = 0;
  for (const _ of withProgress('worst fleet', run.scaled(100))) {
    const fleet = moveOneShip(worst, random);
    let shots = 0;
    for (let seed = 0; seed < SEEDS_PER_CLIMBING_STEP; seed++) {
      shots += sink(rules, fleet, quickExpert(rules), `climb ${seed}`).length;
    }
    if (shots > longest) [worst, longest] = [fleet, shots];
  }
  const ends = worst.map(endsOf);
  const means = [[], [ends], [ends, ends]].map((seen) =>
    quickMean(run, { rules, past: () => seen, placer: () => worst }, 300).format(),
  );
  return [ends.map((ship) => ship.join('–')).join(', '), ...means];
}

const SHOWN: readonly Rule[] = [
  'uniform',
  'like people',
  'never touching',
  'every ship along an edge',
  'a smallest ship in a corner',
  'all in the centre',
  'no ship touching an edge',
  'all in one quarter',
  'every ship touching another',
];
const SWITCHED_TO: readonly Rule[] = [
  'a smallest ship in a corner',
  'the 2-ship along an edge',
  'the 2-ship in the centre',
  'the 2-ship touching another',
  'in the centre, but the 2-ship in a corner',
  'the 2-ship along an edge, the rest off it',
  'the 2-ship in the middle of an edge',
  'never touching, but for the 2-ship',
];
const WORST_BAITS = 5;

/** Tries every pair briefly, and measures the worst again on fresh seeds. */
export function bait(run: Run): void {
  const pasts: [string, Opponent['past']][] = [
    ...SHOWN.map((rule): [string, Opponent['past']] => [
      rule,
      drawn(rules, RULES_OF_PLACING[rule], 20),
    ]),
    ['one fleet', (seed) => new Array(20).fill(drawn(rules, uniform, 1)(seed)[0])],
  ];
  const search = { ...run, seed: `${run.seed} search` };
  const baits = pasts.flatMap(([shown, past]) =>
    SWITCHED_TO.map((rule) => {
      const opponent = { rules, past, placer: RULES_OF_PLACING[rule] };
      return { shown, rule, opponent, shots: quickMean(search, opponent, 150).mean };
    }),
  );
  function* rows(): Generator<Row> {
    for (const { shown, rule, opponent } of baits
      .sort((a, b) => b.shots - a.shots)
      .slice(0, WORST_BAITS)) {
      yield [shown, rule, quickMean(run, opponent, 1000).format()];
    }
  }
  const title = `The worst of ${baits.length} baits, \`classic\``;
  printTable(title, ['Shown 20 times', 'Then', 'Mean shots'], rows());
}
