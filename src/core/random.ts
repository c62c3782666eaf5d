import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

export type Seed = number | string;

/** The same parts always give the same draws; parts that differ at all give unrelated ones. */
export function seeded(...parts: Seed[]): Random {
  const generator = xoroshiro128plusFromState(mix(parts.join('\u0000')));
  return { below: (bound) => uniformInt(generator, 0, bound - 1) };
}

/** Hashes text to a whole 128-bit state, because the generator's first draws follow a raw seed. */
function mix(text: string): number[] {
  const words = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98];
  let carry = text.length;
  for (let index = 0; index < text.length + 8; index++) {
    const lane = index % 4;
    carry = Math.imul(words[lane]! ^ (carry + (text.charCodeAt(index) || index)), 0x85ebca6b);
    carry = Math.imul(carry ^ (carry >>> 15), 0xc2b2ae35);
    carry ^= carry >>> 16;
    words[lane] = carry;
  }
  return words;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random.below(items.length)]!;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const chosen = random.below(last + 1);
    [order[last], order[chosen]] = [order[chosen]!, order[last]!];
  }
  return order;
}
