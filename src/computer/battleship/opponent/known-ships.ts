import type { Placement } from '../geometry.ts';
import type { StyleTable } from './style-table.ts';

/** How a placement lies to the ships laid so far. */
export const APART = 0;
export const TOUCHING = 1;
const BLOCKED = 2;

/**
 * Lays known ships one after another, and keeps the chance that each style would have put them
 * there: a ship's weight, out of the weight of all the places that the earlier ones left it.
 */
export class KnownShips {
  /** By style. */
  readonly chances: Float64Array;
  /** By style and kind: the weight of the places that are left. */
  readonly rooms: number[][];
  /** By placement. */
  readonly contact: Uint8Array;
  readonly #table: StyleTable;
  /** By kind. */
  readonly #unlaid: number[];

  constructor(table: StyleTable, ships: readonly Placement[]) {
    const { geometry, styles } = table;
    this.#table = table;
    this.#unlaid = geometry.kinds.map(({ count }) => count);
    this.chances = new Float64Array(styles.length).fill(1);
    this.rooms = styles.map(({ totals }) => [...totals]);
    this.contact = new Uint8Array(geometry.placements.length);
    for (const ship of ships) this.#lay(ship);
  }

  #lay({ id, kind, cells, blocks }: Placement): void {
    const { geometry, styles, neighbours } = this.#table;
    const sisters = this.#unlaid[kind]!--;
    for (const [style, { weights, touching }] of styles.entries()) {
      const weight = weights[id]! * (this.contact[id] === APART ? 1 : touching);
      this.chances[style]! *= (sisters * weight) / Math.max(weight, this.rooms[style]![kind]!);
    }
    const around = cells.flatMap((cell) => neighbours[cell]!);
    for (const other of geometry.kinds.keys()) {
      if (this.#unlaid[other] === 0) continue;
      const touched = this.#raise(other, [...blocks, ...around], TOUCHING);
      const blocked = this.#raise(other, blocks, BLOCKED);
      for (const [style, { weights, touching }] of styles.entries()) {
        if (touching !== 1) this.rooms[style]![other]! += (touching - 1) * sumOf(weights, touched);
        this.rooms[style]![other]! -= touching * sumOf(weights, blocked);
      }
    }
  }

  /** Gives this contact to the placements of a kind that claim these places, and lists the new. */
  #raise(kind: number, places: readonly number[], contact: number): number[] {
    const { through } = this.#table.geometry.kinds[kind]!;
    const raised: number[] = [];
    for (const place of places) {
      for (const { id } of through[place]!) {
        if (this.contact[id]! >= contact) continue;
        this.contact[id] = contact;
        raised.push(id);
      }
    }
    return raised;
  }
}

export function sumOf(weights: Float64Array, ids: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < ids.length; at++) sum += weights[ids[at]!]!;
  return sum;
}
