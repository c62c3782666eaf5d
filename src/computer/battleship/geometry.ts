import { allCells, CELL_COUNT, type Cell } from '../../games/battleship/cell.ts';
import { type Placement as AnyPlacement, placementsOf } from '../../games/battleship/placements.ts';
import type { BattleshipRules } from '../../games/battleship/rules.ts';
import { berthOf } from '../../games/battleship/ship.ts';
import { recentValues } from './recent-values.ts';

/** One way for a ship of one kind to lie, numbered so that arrays can be indexed by it. */
export interface Placement extends AnyPlacement {
  /** Its index among all of the geometry's placements. */
  readonly id: number;
  readonly kind: number;
}

/** Ships that a shooter cannot tell apart while they are afloat. */
export interface Kind {
  readonly size: number;
  readonly count: number;
  readonly placements: readonly Placement[];
  /** For each cell or crossing, the placements that claim it. */
  readonly through: readonly (readonly Placement[])[];
}

/** Everything about a board that no shot changes. */
export interface Geometry {
  readonly rules: BattleshipRules;
  readonly cells: readonly Cell[];
  /** An array of this length can be indexed by any of the cells. */
  readonly span: number;
  /** Largest first. */
  readonly kinds: readonly Kind[];
  readonly kindNamed: ReadonlyMap<string, number>;
  readonly placements: readonly Placement[];
  /** For each cell, those that the touching rule denies to other ships. */
  readonly around: readonly (readonly Cell[])[];
}

const geometries = recentValues<Geometry>(8);

export function geometryOf(rules: BattleshipRules): Geometry {
  return geometries(rules, () => measure(structuredClone(rules)));
}

function measure(rules: BattleshipRules): Geometry {
  const ships = rules.fleet.toSorted((a, b) => b.size - a.size);
  const labels = ships.map(({ name, size }) => (rules.onHit === 'name' ? name : size));
  const distinct = [...new Set(labels)];
  const placements: Placement[] = [];
  const kinds = distinct.map((label, kind): Kind => {
    const { size } = ships[labels.indexOf(label)]!;
    const first = placements.length;
    const through = Array.from({ length: 2 * CELL_COUNT }, (): Placement[] => []);
    for (const { cells, claims, blocks } of placementsOf(rules, size)) {
      const placement = { cells, claims, blocks, id: placements.length, kind };
      placements.push(placement);
      for (const place of claims) through[place]!.push(placement);
    }
    const count = labels.filter((other) => other === label).length;
    return { size, count, placements: placements.slice(first), through };
  });
  const cells = allCells(rules);
  const span = cells.at(-1)! + 1;
  return {
    rules,
    cells,
    span,
    kinds,
    kindNamed: new Map(ships.map(({ name }, ship) => [name, distinct.indexOf(labels[ship]!)])),
    placements,
    around: Array.from({ length: span }, (_, cell) =>
      berthOf(rules, [cell as Cell], rules.touching),
    ),
  };
}

/** Makes a function of a geometry that works its value out once. */
export function oncePerGeometry<T>(make: (geometry: Geometry) => T): (geometry: Geometry) => T {
  const made = new WeakMap<Geometry, T>();
  return (geometry) => {
    return made.get(geometry) ?? made.set(geometry, make(geometry)).get(geometry)!;
  };
}
