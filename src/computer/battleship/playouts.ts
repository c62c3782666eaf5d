// Plays a policy to the end against many layouts at once. Layouts that have given the same answers
// so far are in the same position, so the games form a tree, and each position is aimed at once.
import type { Cell } from '../../games/battleship/cell.ts';
import type { Chart, Mooring } from './chart.ts';
import { Sea, UNNAMED } from './sea.ts';

/** Where the ships lie that were afloat when the playouts began. */
export type Afloat = readonly Mooring[];

export interface Policy {
  aim(sea: Sea): Cell;
  /** The misses still to come, summed over the layouts, if there is no need to play them out. */
  foresee?(sea: Sea, layouts: readonly Afloat[]): number | undefined;
}

export class Playouts {
  readonly #policy: Policy;
  readonly #spareSeas: Sea[] = [];

  /** By mooring: the last shot that would have hit it, counting all shots in all games. */
  readonly #hitAt: Int32Array;
  #shots = 0;

  constructor(chart: Chart, policy: Policy) {
    this.#policy = policy;
    this.#hitAt = new Int32Array(chart.moorings.length);
  }

  /** The misses, summed over the layouts, of firing at `first` and then following the policy. */
  misses(start: Sea, all: readonly Afloat[], first: Cell): number {
    const sea = (this.#spareSeas.pop() ?? new Sea(start.chart)).copy(start);
    const misses = this.#play(sea, all, first);
    this.#spareSeas.push(sea);
    return misses;
  }

  #play(sea: Sea, all: readonly Afloat[], first?: Cell): number {
    let misses = 0;
    for (let layouts = all, cell = first; layouts.length > 0; cell = undefined) {
      const foreseen = cell === undefined ? this.#policy.foresee?.(sea, layouts) : undefined;
      if (foreseen !== undefined) return misses + foreseen;
      cell ??= this.#policy.aim(sea);
      const answers: Answer[] = [];
      const missed = this.#fire(sea, layouts, cell, answers);
      for (const answer of answers) {
        const next = (this.#spareSeas.pop() ?? new Sea(sea.chart)).copy(sea);
        strike(next, cell, answer.ship);
        if (next.afloat.some((ships) => ships > 0)) misses += this.#play(next, answer.layouts);
        this.#spareSeas.push(next);
      }
      sea.miss(cell);
      misses += missed.length;
      layouts = missed;
    }
    return misses;
  }

  /** Sorts the layouts that a shot hits into `answers`, and returns the others. */
  #fire(sea: Sea, layouts: readonly Afloat[], cell: Cell, answers: Answer[]): Afloat[] {
    const hitAt = this.#hitAt;
    const shot = ++this.#shots;
    for (const { through } of sea.chart.kinds)
      for (const { id } of through[cell]!) hitAt[id] = shot;
    const missed: Afloat[] = [];
    for (let at = 0; at < layouts.length; at++) {
      const layout = layouts[at]!;
      let slot = 0;
      while (slot < layout.length && hitAt[layout[slot]!.id] !== shot) slot++;
      if (slot === layout.length) {
        missed.push(layout);
        continue;
      }
      const ship = layout[slot]!;
      let alike = 0;
      while (alike < answers.length && !answerAlike(sea, answers[alike]!.ship, ship)) alike++;
      if (alike === answers.length) answers.push({ ship, layouts: [layout] });
      else answers[alike]!.layouts.push(layout);
    }
    return missed;
  }
}

/** Layouts in which a shot hits and is answered as if it had hit this ship. */
interface Answer {
  readonly ship: Mooring;
  readonly layouts: Afloat[];
}

function sinks({ chart, struck }: Sea, { id, cells }: Mooring): boolean {
  return struck[id] === cells.length - 1 || chart.rules.sinks === 'first-hit';
}

function answerAlike(sea: Sea, ship: Mooring, other: Mooring): boolean {
  const { onHit, onSink } = sea.chart.rules;
  if (sinks(sea, ship) !== sinks(sea, other)) return false;
  if (!sinks(sea, ship)) return onHit === 'nothing' || ship.kind === other.kind;
  return onSink === 'cells' ? ship === other : ship.kind === other.kind;
}

function strike(sea: Sea, cell: Cell, ship: Mooring): void {
  const { onHit, onSink } = sea.chart.rules;
  if (sinks(sea, ship)) sea.sink(cell, ship.kind, onSink === 'cells' ? ship : undefined);
  else sea.hit(cell, onHit === 'name' ? ship.kind : UNNAMED);
}
