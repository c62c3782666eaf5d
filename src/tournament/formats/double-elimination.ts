import { pairRound } from '../knockout-round.ts';
import { MAX_ENTRANTS } from '../limits.ts';
import type { Pairing } from '../pairing.ts';
import { rankBracket } from '../standings.ts';
import { meet, type Source, seededLines } from './bracket.ts';
import type { Format } from './format.ts';

export const doubleElimination: Format = {
  title: 'Double elimination',
  maxEntrants: MAX_ENTRANTS,

  plan(field) {
    const pairings: Pairing[] = [];
    const losersByRound: Source[][] = [];
    let lines = seededLines(field);
    for (let round = 1; lines.length > 1; round++) {
      const exits = pairRound(lines).pairs.map((pair) => meet(pairings, 'winners', round, pair));
      losersByRound.push(exits.map(({ loser }) => loser));
      lines = exits.map(({ winner }) => winner);
    }
    const challenger = planLosers(pairings, losersByRound);
    const final = meet(pairings, 'final', 1, [lines[0]!, challenger]);
    meet(pairings, 'final', 2, [final.winner, final.loser]);
    return pairings;
  },

  admit: () => undefined,
  rank: rankBracket,
};

/** Lays out the losers' bracket, and returns whoever survives it. */
function planLosers(pairings: Pairing[], [first, ...later]: Source[][]): Source {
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
    // Dropping in at the far end, every other round, puts off rematches.
    const dropping = index % 2 === 0 ? losers.toReversed() : losers;
    survivors = playRound(survivors.map((survivor, line) => [dropping[line]!, survivor]));
  }
  return survivors[0]!;
}
