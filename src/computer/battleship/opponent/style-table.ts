import type { Cell } from '../../../games/battleship/cell.ts';
import { berthOf } from '../../../games/battleship/ship.ts';
import type { Geometry } from '../geometry.ts';
import { positionOf } from '../position.ts';
import { ODDS_PER_NEIGHBOUR } from '../spread.ts';
import type { Style } from './styles.ts';

/** Some styles of hiding, worked out for every placement of one board and fleet. */
export interface StyleTable {
  readonly geometry: Geometry;
  readonly styles: readonly {
    readonly trust: number;
    readonly touching: number;
    /** By placement. They include its `ease`. */
    readonly weights: Float64Array;
    /** By kind: the sum of its weights. */
    readonly totals: readonly number[];
  }[];
  /** By style. They add up to 1. */
  readonly priors: Float64Array;
  /** By placement: where ships may not touch, a small berth leaves the others more layouts. */
  readonly ease: Float64Array;
  /** By cell: the eight around it. */
  readonly neighbours: readonly (readonly Cell[])[];
}

export function tabulate(geometry: Geometry, styles: readonly Style[]): StyleTable {
  const { rules, kinds, placements, span } = geometry;
  const ease = Float64Array.from(
    placements,
    ({ blocks, claims }) => ODDS_PER_NEIGHBOUR ** (blocks.length - claims.length),
  );
  const spots = kinds.map((kind) =>
    kind.placements.map(({ cells }) => ({ rules, cells, ...positionOf(rules, cells) })),
  );
  const allPriors = styles.reduce((sum, { prior }) => sum + prior, 0);
  return {
    geometry,
    styles: styles.map(({ weigh, trust, touching = 1 }) => {
      const weights = ease.slice();
      const totals = kinds.map(({ size, placements: own }, kind) => {
        const weighed = weigh(spots[kind]!, size === kinds.at(-1)!.size);
        let total = 0;
        for (let at = 0; at < own.length; at++) {
          weights[own[at]!.id]! *= weighed[at]!;
          total += weights[own[at]!.id]!;
        }
        return total;
      });
      return { trust, touching, weights, totals };
    }),
    priors: Float64Array.from(styles, ({ prior }) => prior / allPriors),
    ease,
    neighbours: Array.from({ length: span }, (_, cell) => berthOf(rules, [cell as Cell], 'never')),
  };
}
