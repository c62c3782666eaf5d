import { allCells, CELL_COUNT, type Cell, type Size } from './cell.ts';
import {
  ACROSS,
  berthOf,
  crossingsOf,
  type Direction,
  lineFrom,
  STEPS,
  type Touching,
} from './ship.ts';

/** The settings that decide where one ship may lie. */
export interface Waters extends Size {
  readonly directions: readonly Direction[];
  readonly touching: Touching;
}

/** One way for one ship to lie, prepared for searches. */
export interface Placement {
  readonly cells: readonly Cell[];
  /** Its cells and crossings. */
  readonly claims: readonly number[];
  /** What no other ship may then claim: the same, and its berth. */
  readonly blocks: readonly number[];
}

/** A large fleet has tens of thousands of placements, and a search needs the berths of few. */
class LazyPlacement implements Placement {
  readonly cells: readonly Cell[];
  readonly claims: readonly number[];
  readonly #waters: Waters;
  #blocks: readonly number[] | undefined;

  constructor(waters: Waters, cells: readonly Cell[]) {
    this.cells = cells;
    this.claims = (cells as readonly number[]).concat(crossingsOf(cells));
    this.#waters = waters;
  }

  get blocks(): readonly number[] {
    this.#blocks ??= this.claims.concat(berthOf(this.#waters, this.cells, this.#waters.touching));
    return this.#blocks;
  }
}

const MAX_REMEMBERED = 64;
const remembered = new Map<string, readonly Placement[]>();

/** Every way for a ship of this length to lie on an empty board, from the top left on. */
export function placementsOf(waters: Waters, length: number): readonly Placement[] {
  const key = `${waters.rows} ${waters.columns} ${waters.directions} ${waters.touching} ${length}`;
  let placements = remembered.get(key);
  if (!placements) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    placements = listPlacements(waters, length);
    remembered.set(key, placements);
  }
  return placements;
}

function listPlacements(waters: Waters, length: number): Placement[] {
  const steps = length === 1 ? [ACROSS] : waters.directions.flatMap((way) => STEPS[way]);
  const placements: Placement[] = [];
  for (const start of allCells(waters)) {
    for (const step of steps) {
      const cells = lineFrom(waters, start, step, length);
      if (cells) placements.push(new LazyPlacement(waters, cells));
    }
  }
  return placements;
}

/** A scratch board on which a search lays and lifts ships. */
export class Harbour {
  readonly #blocked = new Uint8Array(2 * CELL_COUNT);

  blocks(place: number): boolean {
    return this.#blocked[place] !== 0;
  }

  admits(placement: Placement): boolean {
    for (const place of placement.claims) if (this.#blocked[place]) return false;
    return true;
  }

  lay(placement: Placement): void {
    for (const place of placement.blocks) this.#blocked[place]!++;
  }

  lift(placement: Placement): void {
    for (const place of placement.blocks) this.#blocked[place]!--;
  }
}
