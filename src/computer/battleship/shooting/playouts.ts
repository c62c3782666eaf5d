// Plays a policy to the end against many layouts at once. Layouts that have given the same answers
// so far are in the same position, so the games form a tree, and each position is aimed at once.
import type { Cell } from '../../../games/battleship/cell.ts';
import type { Geometry, Placement } from '../geometry.ts';
import { TargetGrid, UNNAMED } from '../target-grid.ts';

/** Where the ships lie that were afloat when the playouts began, and how many times that counts. */
export interface Afloat {
  readonly ships: readonly Placement[];
  readonly weight: number;
}

export function weightOf(layouts: readonly Afloat[]): number {
  let sum = 0;
  for (let at = 0; at < layouts.length; at++) sum += layouts[at]!.weight;
  return sum;
}

export interface Policy {
  aim(grid: TargetGrid): Cell;
  /** The misses still to come, summed over the layouts, if there is no need to play them out. */
  foresee?(grid: TargetGrid, layouts: readonly Afloat[]): number | undefined;
}

export class Playouts {
  readonly #policy: Policy;
  readonly #spareGrids: TargetGrid[] = [];

  /** By placement: the last shot that would have hit it, counting all shots in all games. */
  readonly #hitAt: Int32Array;
  #shots = 0;

  constructor(geometry: Geometry, policy: Policy) {
    this.#policy = policy;
    this.#hitAt = new Int32Array(geometry.placements.length);
  }

  /** The misses, summed over the layouts, of firing at `first` and then following the policy. */
  misses(start: TargetGrid, all: readonly Afloat[], first: Cell): number {
    const grid = (this.#spareGrids.pop() ?? new TargetGrid(start.geometry)).copy(start);
    const misses = this.#play(grid, all, first);
    this.#spareGrids.push(grid);
    return misses;
  }

  #play(grid: TargetGrid, all: readonly Afloat[], first?: Cell): number {
    let misses = 0;
    for (let layouts = all, cell = first; layouts.length > 0; cell = undefined) {
      const foreseen = cell === undefined ? this.#policy.foresee?.(grid, layouts) : undefined;
      if (foreseen !== undefined) return misses + foreseen;
      cell ??= this.#policy.aim(grid);
      const answers: Answer[] = [];
      const missed = this.#fire(grid, layouts, cell, answers);
      for (const answer of answers) {
        const next = (this.#spareGrids.pop() ?? new TargetGrid(grid.geometry)).copy(grid);
        strike(next, cell, answer.ship);
        if (next.afloat.some((ships) => ships > 0)) misses += this.#play(next, answer.layouts);
        this.#spareGrids.push(next);
      }
      grid.miss(cell);
      misses += weightOf(missed);
      layouts = missed;
    }
    return misses;
  }

  /** Sorts the layouts that a shot hits into `answers`, and returns the others. */
  #fire(grid: TargetGrid, layouts: readonly Afloat[], cell: Cell, answers: Answer[]): Afloat[] {
    const hitAt = this.#hitAt;
    const shot = ++this.#shots;
    for (const { through } of grid.geometry.kinds)
      for (const { id } of through[cell]!) hitAt[id] = shot;
    const missed: Afloat[] = [];
    for (let at = 0; at < layouts.length; at++) {
      const layout = layouts[at]!;
      const { ships } = layout;
      let slot = 0;
      while (slot < ships.length && hitAt[ships[slot]!.id] !== shot) slot++;
      if (slot === ships.length) {
        missed.push(layout);
        continue;
      }
      const ship = ships[slot]!;
      let alike = 0;
      while (alike < answers.length && !answerAlike(grid, answers[alike]!.ship, ship)) alike++;
      if (alike === answers.length) answers.push({ ship, layouts: [layout] });
      else answers[alike]!.layouts.push(layout);
    }
    return missed;
  }
}

/** Layouts in which a shot hits and is answered as if it had hit this ship. */
interface Answer {
  readonly ship: Placement;
  readonly layouts: Afloat[];
}

function sinks({ geometry, struck }: TargetGrid, { id, cells }: Placement): boolean {
  return struck[id] === cells.length - 1 || geometry.rules.sinks === 'first-hit';
}

function answerAlike(grid: TargetGrid, ship: Placement, other: Placement): boolean {
  const { onHit, onSink } = grid.geometry.rules;
  if (sinks(grid, ship) !== sinks(grid, other)) return false;
  if (!sinks(grid, ship)) return onHit === 'nothing' || ship.kind === other.kind;
  return onSink === 'cells' ? ship === other : ship.kind === other.kind;
}

function strike(grid: TargetGrid, cell: Cell, ship: Placement): void {
  const { onHit, onSink } = grid.geometry.rules;
  if (sinks(grid, ship)) grid.sink(cell, ship.kind, onSink === 'cells' ? ship : undefined);
  else grid.hit(cell, onHit === 'name' ? ship.kind : UNNAMED);
}
