import { pairRound } from '../knockout-round.ts';
import { MAX_ENTRANTS } from '../limits.ts';
import type { Pairing } from '../pairing.ts';
import { rankBracket } from '../standings.ts';
import { meet, type Source, seededLines } from './bracket.ts';
import type { Format } from './format.ts';

export const doubleElimination: Format = {
  title: 'Double elimination',
  maxEntrants: MAX_ENTRANTS,
  knockout: true,
  accepts: [],
  fixed: { seeded: true },

  size({ entrants }) {
    const pairings = 2 * entrants - 1;
    return { pairings, stages: Math.min(pairings, 2 * Math.ceil(Math.log2(entrants)) + 1) };
  },

  plan(field, { rulebook }) {
    const pairings: Pairing[] = [];
    const losersByRound: Source[][] = [];
    let lines = seededLines(field);
    for (let round = 1; lines.length > 1; round++) {
      const exits = pairRound(lines).pairs.map((pair) => meet(pairings, 'winners', round, pair));
      losersByRound.push(exits.map(({ loser }) => loser));
      lines = exits.map(({ winner }) => winner);
    }
    const challenger = planLosers(pairings, losersByRound, rulebook ? spread : alternate);
    const final = meet(pairings, 'final', 1, [lines[0]!, challenger]);
    meet(pairings, 'final', 2, [final.winner, final.loser]);
    return pairings;
  },

  admit: () => undefined,
  rank: rankBracket,
};

/** Orders the losers of a winners' round by the lines that they drop into. `drop` counts from 1. */
type DropIn = (losers: Source[], drop: number) => Source[];

/**
 * Two who have met stay apart as long as their groups drop into different parts of the bracket.
 * So the first drop swaps the halves, the second the halves and the quarters, the third only the
 * quarters, and so on by the digits of a Gray code, which tries every coarse swap before a finer.
 */
const spread: DropIn = (losers, drop) => {
  let swaps = 0;
  for (let code = drop ^ (drop >> 1), part = losers.length >> 1; code > 0; code >>= 1, part >>= 1) {
    if (code & 1) swaps |= part;
  }
  return losers.map((_, line) => losers[line ^ swaps]!);
};

/** Rulebook 1. */
const alternate: DropIn = (losers, drop) => (drop % 2 === 1 ? losers.toReversed() : losers);

/** Lays out the losers' bracket, and returns whoever survives it. */
function planLosers(pairings: Pairing[], [first, ...later]: Source[][], dropIn: DropIn): Source {
  let round = 1;
  const playRound = (pairs: [Source, Source][]): Source[] => {
    // A bye in the winners' bracket has no loser, so the would-be opponent moves straight on.
    const winners = pairs.map(([one, two]) =>
      one && two ? meet(pairings, 'losers', round, [one, two]).winner : (one ?? two),
    );
    if (pairs.some(([one, two]) => one && two)) round++;
    return winners;
  };

  let survivors = first!;
  for (const [index, losers] of later.entries()) {
    survivors = playRound(pairRound(survivors).pairs);
    const dropping = dropIn(losers, index + 1);
    survivors = playRound(survivors.map((survivor, line) => [dropping[line]!, survivor]));
  }
  return survivors[0]!;
}
