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
  while (swapPartners(pairs, cost));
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

/** Says whether anything was gained. */
function swapPartners(pairs: Couple[], cost: Cost): boolean {
  let gained = false;
  const costs = Float64Array.from(pairs, (pair) => cost(...pair));
  for (let first = 0; first < pairs.length; first++) {
    for (let second = first + 1; second < pairs.length; second++) {
      const one = pairs[first]!;
      const two = pairs[second]!;
      for (let side = 0; side < 2; side++) {
        const before = costs[first]! + costs[second]!;
        const near = cost(one[0], two[side]!);
        if (near >= before) continue;
        const far = cost(one[1], two[1 - side]!);
        if (near + far >= before) continue;
        [one[1], two[side]] = [two[side]!, one[1]];
        costs[first] = near;
        costs[second] = far;
        gained = true;
      }
    }
  }
  return gained;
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
