// How `expert` reads its opponent. It holds some styles of hiding (styles.ts), each with a prior,
// which earlier games may have shifted (memory.ts). Before every move it applies Bayes' rule:
//
// 1. A style's likelihood is the chance that it would have put the wrecks where they lie, times,
//    for each ship afloat, the share of its weight that the misses have left.
// 2. Prior times likelihood is the belief in that style.
// 3. A placement's weight is its chance under each style, averaged by belief.
//
// Say that one player in a hundred lays every ship along an edge, and the rest lay them anywhere. A
// 5-ship has 120 places, and 24 are along an edge, so its wreck there is 5 times as likely from the
// first kind. A 4-ship and a 3-ship there each multiply the odds by 5 too, and 1 to 99 has become
// 125 to 99: the other two ships are more likely than not on an edge as well.
//
// The weights then take the place of plain counts in cell-scorer.ts and look-ahead.ts. It is they
// that explain the hits on ships afloat, so those hits are no evidence here.
import type { Placement } from '../geometry.ts';
import type { TargetGrid } from '../target-grid.ts';
import { APART, KnownShips, sumOf, TOUCHING } from './known-ships.ts';
import type { Expectation } from './memory.ts';
import { addOldFleets } from './old-fleets.ts';
import type { StyleTable } from './style-table.ts';

/** About what the weights of one kind add up to. A product of 30 of them still fits a number. */
const WEIGHT_PER_KIND = 2 ** 22;
/** A style with less than this share of the belief, once the wrecks are heeded, is passed over. */
const NEGLIGIBLE = 2e-4;

export function weighPlacements(grid: TargetGrid, expectation: Expectation): TargetGrid {
  const { table, priors, fleets, favourites } = expectation;
  const wrecks = knownWrecks(table, [...grid.wrecks, ...grid.doubts.map(([place]) => place!)]);
  const contact = withHits(grid, table, wrecks.contact);
  const kinds = openKinds(grid, wrecks.contact, contact);
  const chances = new Float64Array(contact.length);
  const beliefs = priors.map((prior, style) => prior * wrecks.chances[style]!);
  const negligible = NEGLIGIBLE * beliefs.reduce((a, b) => a + b);

  for (const [style, { weights, touching }] of table.styles.entries()) {
    let belief = beliefs[style]!;
    if (belief < negligible) continue;
    const rooms = kinds.map(({ kind, apart, byHit, byWreck }) => {
      const room =
        sumOf(weights, apart) + sumOf(weights, byHit) + touching * sumOf(weights, byWreck);
      const share = room / Math.max(room, wrecks.rooms[style]![kind]!);
      for (let ship = 0; ship < grid.afloat[kind]!; ship++) belief *= share;
      return room;
    });
    for (const [at, { apart, byHit, byWreck }] of kinds.entries()) {
      add(chances, weights, apart, belief / rooms[at]!);
      add(chances, weights, byHit, (touching * belief) / rooms[at]!);
      add(chances, weights, byWreck, (touching * belief) / rooms[at]!);
    }
  }
  for (const { id, odds } of favourites) chances[id]! *= odds;
  addOldFleets(chances, grid, fleets);
  return grid.weighed(wholeWeights(chances, kinds, table));
}

/** The placements that are left to a kind afloat, by what they touch. */
interface OpenKind {
  readonly kind: number;
  readonly apart: number[];
  readonly byHit: number[];
  readonly byWreck: number[];
}

function openKinds(grid: TargetGrid, toWrecks: Uint8Array, toAll: Uint8Array): OpenKind[] {
  const kinds: OpenKind[] = [];
  for (const [kind, { placements }] of grid.geometry.kinds.entries()) {
    if (grid.afloat[kind] === 0) continue;
    const open: OpenKind = { kind, apart: [], byHit: [], byWreck: [] };
    for (const placement of placements) {
      const { id } = placement;
      if (!grid.allows(placement)) continue;
      if (toWrecks[id] !== APART) open.byWreck.push(id);
      else (toAll[id] === APART ? open.apart : open.byHit).push(id);
    }
    kinds.push(open);
  }
  return kinds;
}

function add(into: Float64Array, weights: Float64Array, ids: readonly number[], by: number): void {
  for (let at = 0; at < ids.length; at++) into[ids[at]!]! += by * weights[ids[at]!]!;
}

/** At least 1 for each open placement, so that `expert` never holds a legal fleet impossible. */
function wholeWeights(chances: Float64Array, kinds: OpenKind[], { ease }: StyleTable): Int32Array {
  const weights = new Int32Array(chances.length);
  for (const { apart, byHit, byWreck } of kinds) {
    const ids = apart.concat(byHit, byWreck);
    // The scorer allows for ease itself, on the board as it stands.
    for (const id of ids) chances[id]! /= ease[id]!;
    const total = sumOf(chances, ids);
    for (const id of ids) weights[id] = 1 + (WEIGHT_PER_KIND * chances[id]!) / total || 1;
  }
  return weights;
}

let last: { table: StyleTable; ships: readonly Placement[]; known: KnownShips } | undefined;

/** Wrecks change seldom, so the last answer usually serves again. */
function knownWrecks(table: StyleTable, ships: readonly Placement[]): KnownShips {
  const isSame =
    last?.ships.length === ships.length && last.ships.every((s, at) => s === ships[at]);
  if (last?.table !== table || !isSame)
    last = { table, ships, known: new KnownShips(table, ships) };
  return last.known;
}

/** A placement beside a hit, and not through it, touches the ship that was hit. */
function withHits(grid: TargetGrid, { neighbours }: StyleTable, wrecks: Uint8Array): Uint8Array {
  if (grid.hits.length === 0) return wrecks;
  const contact = wrecks.slice();
  for (const [kind, { through }] of grid.geometry.kinds.entries()) {
    if (grid.afloat[kind] === 0) continue;
    for (const hit of grid.hits) {
      for (const beside of neighbours[hit]!) {
        for (const { id, cells } of through[beside]!)
          if (!cells.includes(hit)) contact[id] = TOUCHING;
      }
    }
  }
  return contact;
}
