// What a shooter knows of the other side's waters, kept as the placements that are still possible
// for each ship taken alone. Every shot updates only the placements that pass through its cell.
import type { Cell } from '../../games/battleship/cell.ts';
import { type Geometry, oncePerGeometry, type Placement } from './geometry.ts';

/** Stands for the number of hits on a placement that is ruled out. It exceeds every ship's size. */
const CLOSED = 100;

/** Hits in a line are about this many times likelier to be one ship than two. */
const ODDS_PER_HIT = 8;

/** Stands for the kind of a ship that a hit did not name. */
export const UNNAMED = -1;

export const IMPOSSIBLE = 'No layout of the fleet agrees with these shots.';

export class TargetGrid {
  readonly geometry: Geometry;
  /** By cell: 1 if it was shot or belongs to a wreck. */
  readonly spent: Int32Array;
  /** By kind: how many ships are afloat. */
  readonly afloat: Int32Array;
  /** By placement: how many hits it covers. One that covers none and is possible is "clear". */
  readonly struck: Int32Array;
  /** By kind: the weight of its clear placements. Kept only while it is afloat, as is `cover`. */
  readonly room: Int32Array;
  /** At `kind * span + cell`: the weight of the clear placements that cover the cell. */
  readonly cover: Int32Array;
  /** By placement: how many times it counts. Whole numbers keep the sums exact. 1 unless weighed. */
  weights: Int32Array;
  /** The sunk ships whose places are known. */
  wrecks: readonly Placement[] = [];
  /** Hits that are not known to belong to a sunk ship. */
  hits: readonly Cell[] = [];
  /** For each sunk ship whose place is in doubt, where it may lie. */
  doubts: readonly (readonly Placement[])[] = [];
  /** Holds all of the arrays, so that a search copies a grid in one step. */
  readonly #memory: Int32Array;

  /** The grid before any shot, or a copy of another. */
  constructor(geometry: Geometry, original?: TargetGrid) {
    const { span, kinds, placements } = geometry;
    this.geometry = geometry;
    this.#memory = new Int32Array(span + kinds.length * (2 + span) + placements.length);
    const struckAt = span + kinds.length * span;
    const roomAt = struckAt + placements.length;
    this.spent = this.#memory.subarray(0, span);
    this.cover = this.#memory.subarray(span, struckAt);
    this.struck = this.#memory.subarray(struckAt, roomAt);
    this.room = this.#memory.subarray(roomAt, roomAt + kinds.length);
    this.afloat = this.#memory.subarray(roomAt + kinds.length);
    this.weights = equalWeights(geometry);
    if (original) {
      this.copy(original);
      return;
    }
    this.afloat.set(kinds.map(({ count }) => count));
    this.room.set(kinds.map((kind) => kind.placements.length));
    this.cover.set(emptyCover(geometry));
  }

  copy(other: TargetGrid): this {
    this.#memory.set(other.#memory);
    this.weights = other.weights;
    this.wrecks = other.wrecks;
    this.hits = other.hits;
    this.doubts = other.doubts;
    return this;
  }

  /** A copy in which some placements count for more than others. */
  weighed(weights: Int32Array): TargetGrid {
    const grid = new TargetGrid(this.geometry, this);
    const { kinds, span } = this.geometry;
    const { cover, room, struck } = grid;
    grid.weights = weights;
    room.fill(0);
    cover.fill(0);
    for (const [kind, { placements }] of kinds.entries()) {
      if (this.afloat[kind] === 0) continue;
      for (const { id, cells } of placements) {
        if (struck[id] !== 0) continue;
        room[kind]! += weights[id]!;
        for (let at = 0; at < cells.length; at++) cover[kind * span + cells[at]!]! += weights[id]!;
      }
    }
    return grid;
  }

  get isWeighed(): boolean {
    return this.weights !== equalWeights(this.geometry);
  }

  /** Whether a ship that is afloat may lie here: it needs a cell that is not yet hit. */
  allows(placement: Placement): boolean {
    return this.struck[placement.id]! < placement.cells.length;
  }

  /** Rough odds that one given ship lies on a placement that covers hits. */
  plausibility({ id, kind }: Placement): number {
    return (this.weights[id]! * ODDS_PER_HIT ** this.struck[id]!) / (this.room[kind]! + 1);
  }

  miss(cell: Cell): void {
    this.spent[cell] = 1;
    this.#closeThrough(cell);
  }

  hit(cell: Cell, named: number): void {
    this.#strike(cell, named);
    this.hits = [...this.hits, cell];
    this.#settle();
  }

  /** `wreck` is where the ship lay, if that was told. */
  sink(cell: Cell, kind: number, wreck?: Placement): void {
    const { size, through } = this.geometry.kinds[kind]!;
    const places = wreck
      ? [wreck]
      : through[cell]!.filter(({ id }) => this.struck[id] === size - 1);
    this.afloat[kind]!--;
    this.#strike(cell, kind);
    this.doubts = [...this.doubts, places];
    this.#closeCommon(places);
    this.#settle();
  }

  #strike(cell: Cell, named: number): void {
    const { kinds, around } = this.geometry;
    this.spent[cell] = 1;
    for (let kind = 0; kind < kinds.length; kind++) {
      if (this.afloat[kind] === 0) continue;
      const { through } = kinds[kind]!;
      const damage = named === UNNAMED || named === kind ? 1 : CLOSED;
      for (const placement of through[cell]!) this.#damage(placement, damage);
      for (const beside of around[cell]!) {
        for (const placement of through[beside]!) {
          if (!placement.cells.includes(cell)) this.#damage(placement, CLOSED);
        }
      }
    }
    if (around[cell]!.length > 0) this.#narrow(({ blocks }) => !blocks.includes(cell));
  }

  /** Takes each sunk ship that has only one place left out of doubt, which may settle others. */
  #settle(): void {
    const settled = this.doubts.find((places) => places.length <= 1);
    if (!settled) return;
    const [wreck] = settled;
    if (!wreck) throw new Error(IMPOSSIBLE);
    for (const cell of wreck.cells) this.spent[cell] = 1;
    this.wrecks = [...this.wrecks, wreck];
    this.hits = this.hits.filter((cell) => !wreck.cells.includes(cell));
    this.doubts = this.doubts.filter((places) => places !== settled);
    this.#narrow(({ claims }) => !claims.some((place) => wreck.blocks.includes(place)));
    this.#settle();
  }

  #narrow(stays: (placement: Placement) => boolean): void {
    if (this.doubts.length === 0) return;
    this.doubts = this.doubts.map((places) => places.filter(stays));
    for (const places of this.doubts) this.#closeCommon(places);
  }

  /** Closes what a sunk ship blocks wherever it lies. */
  #closeCommon(places: readonly Placement[]): void {
    for (const place of places[0]?.blocks ?? []) {
      if (places.every(({ blocks }) => blocks.includes(place))) this.#closeThrough(place);
    }
  }

  #closeThrough(place: number): void {
    const { kinds } = this.geometry;
    for (let kind = 0; kind < kinds.length; kind++) {
      if (this.afloat[kind] === 0) continue;
      for (const placement of kinds[kind]!.through[place]!) this.#damage(placement, CLOSED);
    }
  }

  #damage({ id, kind, cells }: Placement, damage: number): void {
    const before = this.struck[id]!;
    if (before >= CLOSED) return;
    this.struck[id] = before + damage;
    if (before > 0) return;
    const weight = this.weights[id]!;
    this.room[kind]! -= weight;
    const offset = kind * this.geometry.span;
    for (let index = 0; index < cells.length; index++)
      this.cover[offset + cells[index]!]! -= weight;
  }
}

const equalWeights = oncePerGeometry(({ placements }) => new Int32Array(placements.length).fill(1));

const emptyCover = oncePerGeometry(({ kinds, span }) =>
  Int32Array.from(kinds.flatMap(({ through }) => through.slice(0, span).map((all) => all.length))),
);
