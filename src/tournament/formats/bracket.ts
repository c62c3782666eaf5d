import { bySeat, SEATS } from '../../core/seat.ts';
import type { EntrantId } from '../log.ts';
import { type Bracket, newPairing, type Pairing } from '../pairing.ts';

/** Who will fill a slot: an entrant, whoever leaves an earlier pairing, or nobody. */
export type Source = EntrantId | { readonly index: number; readonly as: 'winner' | 'loser' } | null;

export interface Exits {
  readonly winner: Source;
  readonly loser: Source;
}

/** Adds a pairing to a bracket that is being laid out. With one source, it is a bye. */
export function meet(
  pairings: Pairing[],
  bracket: Bracket,
  round: number,
  sources: readonly [Source, Source],
): Exits {
  const index = pairings.length;
  const slots = bySeat((seat) => {
    const source = sources[seat] ?? 'bye';
    return typeof source === 'string' ? source : 'undecided';
  });
  const pairing = newPairing(index, bracket, round, slots);
  pairings.push(pairing);
  for (const seat of SEATS) {
    const source = sources[seat];
    if (source === null || typeof source === 'string') continue;
    const earlier = pairings[source.index]!;
    const next = { ...earlier.next, [source.as]: { pairing: pairing.id, seat } };
    pairings[source.index] = { ...earlier, next };
  }
  return {
    winner: { index, as: 'winner' },
    loser: sources.includes(null) ? null : { index, as: 'loser' },
  };
}

/** Fills a power of two of lines so that the best seeds have the byes and meet last. */
export function seededLines(field: readonly EntrantId[]): Source[] {
  let seeds = [0];
  while (seeds.length < field.length) {
    const last = seeds.length * 2 - 1;
    seeds = seeds.flatMap((seed) => [seed, last - seed]);
  }
  return seeds.map((seed) => field[seed] ?? null);
}
