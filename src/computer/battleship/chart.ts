import { allCells, CELL_COUNT, type Cell } from '../../games/battleship/cell.ts';
import { type Placement, placementsOf } from '../../games/battleship/placements.ts';
import type { BattleshipRules } from '../../games/battleship/rules.ts';
import { berthOf } from '../../games/battleship/ship.ts';

/** One way for a ship of one kind to lie. */
export interface Mooring extends Placement {
  /** Its index among all of the chart's moorings. */
  readonly id: number;
  readonly kind: number;
}

/** Ships that a shooter cannot tell apart while they are afloat. */
export interface Kind {
  readonly size: number;
  readonly count: number;
  readonly moorings: readonly Mooring[];
  /** For each cell or crossing, the moorings that claim it. */
  readonly through: readonly (readonly Mooring[])[];
}

/** Everything about a board that no shot changes. */
export interface Chart {
  readonly rules: BattleshipRules;
  readonly cells: readonly Cell[];
  /** An array of this length can be indexed by any of the cells. */
  readonly span: number;
  /** Largest first. */
  readonly kinds: readonly Kind[];
  readonly kindNamed: ReadonlyMap<string, number>;
  readonly moorings: readonly Mooring[];
  /** For each cell, those that the touching rule denies to other ships. */
  readonly around: readonly (readonly Cell[])[];
}

const MAX_REMEMBERED = 8;
const remembered = new Map<string, Chart>();

export function chartOf(rules: BattleshipRules): Chart {
  const { rows, columns, directions, touching, onHit, onSink, sinks, fleet } = rules;
  let key = `${rows} ${columns} ${directions} ${touching} ${onHit} ${onSink} ${sinks}`;
  for (const { name, size } of fleet) key += ` ${size} ${name.length} ${name}`;
  let chart = remembered.get(key);
  if (!chart) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    chart = drawChart(structuredClone(rules));
    remembered.set(key, chart);
  }
  return chart;
}

function drawChart(rules: BattleshipRules): Chart {
  const ships = rules.fleet.toSorted((a, b) => b.size - a.size);
  const labels = ships.map(({ name, size }) => (rules.onHit === 'name' ? name : size));
  const distinct = [...new Set(labels)];
  const moorings: Mooring[] = [];
  const kinds = distinct.map((label, kind): Kind => {
    const { size } = ships[labels.indexOf(label)]!;
    const first = moorings.length;
    const through = Array.from({ length: 2 * CELL_COUNT }, (): Mooring[] => []);
    for (const { cells, claims, blocks } of placementsOf(rules, size)) {
      const mooring = { cells, claims, blocks, id: moorings.length, kind };
      moorings.push(mooring);
      for (const place of claims) through[place]!.push(mooring);
    }
    const count = labels.filter((other) => other === label).length;
    return { size, count, moorings: moorings.slice(first), through };
  });
  const cells = allCells(rules);
  const span = cells.at(-1)! + 1;
  return {
    rules,
    cells,
    span,
    kinds,
    kindNamed: new Map(ships.map(({ name }, ship) => [name, distinct.indexOf(labels[ship]!)])),
    moorings,
    around: Array.from({ length: span }, (_, cell) =>
      berthOf(rules, [cell as Cell], rules.touching),
    ),
  };
}

/** Makes a function of a chart that works its value out once. */
export function oncePerChart<T>(make: (chart: Chart) => T): (chart: Chart) => T {
  const made = new WeakMap<Chart, T>();
  return (chart) => {
    return made.get(chart) ?? made.set(chart, make(chart)).get(chart)!;
  };
}
