// Divides an even number of lines into pairs at the least total cost.
//
// The blossom algorithm does that exactly, but takes seconds for hundreds of lines. So neighbours
// are paired, any two pairs swap partners while that helps, and only the costliest pairs go through
// the exact algorithm. Up to 64 lines, those are all of them.
import blossom from 'edmonds-blossom-fixed';

const EXACT_PAIRS = 32;

/** The cost of two lines that may not be paired. A sum of real costs never comes near it. */
export const FORBIDDEN = 2 ** 51;

/** A whole number, the same both ways. */
export type Cost = (one: number, two: number) => number;

type Couple = [number, number];

/** Each pair and the list are in the order of the lines. Undefined if some would be left over. */
export function cheapestPairs(lines: number, cost: Cost): Couple[] | undefined {
  const pairs = Array.from({ length: lines / 2 }, (_, at): Couple => [2 * at, 2 * at + 1]);
  swapPartners(pairs, cost);
  pairs.sort((a, b) => cost(...b) - cost(...a));
  for (let redone = EXACT_PAIRS; ; redone *= 4) {
    const exact = pairExactly(pairs.slice(0, redone).flat(), cost);
    const found = exact && [...exact, ...pairs.slice(redone)];
    if (found?.every((pair) => cost(...pair) < FORBIDDEN)) {
      return found.map(([a, b]): Couple => (a < b ? [a, b] : [b, a])).sort(([a], [b]) => a - b);
    }
    if (redone >= pairs.length) return undefined;
  }
}

/** Each pair makes the swap that gains most. Only a pair that has changed needs another look. */
function swapPartners(pairs: Couple[], cost: Cost): void {
  const costs = Float64Array.from(pairs, (pair) => cost(...pair));
  const toLookAt = new Set(pairs.keys());
  for (const first of toLookAt) {
    toLookAt.delete(first);
    const one = pairs[first]!;
    let best = { gain: 0, second: first, side: 0 };
    for (let second = 0; second < pairs.length; second++) {
      const two = pairs[second]!;
      for (let side = 0; side < 2 && second !== first; side++) {
        const bound = costs[first]! + costs[second]! - cost(one[0], two[side]!);
        const gain = bound > best.gain ? bound - cost(one[1], two[1 - side]!) : 0;
        if (gain > best.gain) best = { gain, second, side };
      }
    }
    if (best.gain === 0) continue;
    const two = pairs[best.second]!;
    [one[1], two[best.side]] = [two[best.side]!, one[1]];
    for (const changed of [first, best.second]) {
      costs[changed] = cost(...pairs[changed]!);
      toLookAt.add(changed);
    }
  }
}

function pairExactly(lines: number[], cost: Cost): Couple[] | undefined {
  const edges: number[][] = [];
  let dearest = 0;
  for (let to = 1; to < lines.length; to++) {
    for (let from = 0; from < to; from++) {
      const price = cost(lines[from]!, lines[to]!);
      if (price >= FORBIDDEN) continue;
      edges.push([from, to, price]);
      dearest = Math.max(dearest, price);
    }
  }
  // The library looks for the greatest weight.
  for (const edge of edges) edge[2] = dearest + 1 - edge[2]!;
  const pairs = blossom(edges, true).flatMap((to, from): Couple[] =>
    from < to ? [[lines[from]!, lines[to]!]] : [],
  );
  return pairs.length * 2 === lines.length ? pairs : undefined;
}
