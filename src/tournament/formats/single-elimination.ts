import { pairRound } from '../knockout-round.ts';
import { MAX_ENTRANTS } from '../limits.ts';
import { type Pairing, UNSETTLED } from '../pairing.ts';
import { rankBracket } from '../standings.ts';
import { hasDependants } from '../undo.ts';
import { meet, type Source, seededLines } from './bracket.ts';
import type { Format } from './format.ts';

export const singleElimination: Format = {
  title: 'Single elimination',
  maxEntrants: MAX_ENTRANTS,
  knockout: true,
  accepts: ['seeded'],
  size: ({ entrants }) => ({ pairings: entrants - 1, stages: Math.ceil(Math.log2(entrants)) }),

  plan(field, { seeded }) {
    const pairings: Pairing[] = [];
    let lines: readonly Source[] = seeded ? seededLines(field) : field;
    for (let round = 1; lines.length > 1; round++) {
      const { pairs, bye } = pairRound(lines);
      const winners = pairs.map((pair) => meet(pairings, 'main', round, pair).winner);
      // Listed first, whoever had the bye is never the odd one out again.
      lines = bye ? [meet(pairings, 'main', round, [bye, null]).winner, ...winners] : winners;
    }
    return pairings;
  },

  /** A latecomer takes the empty side of a first-round bye. */
  admit(tournament, latecomer) {
    const bye = tournament.pairings.findLast(
      (pairing) =>
        pairing.round === 1 && pairing.slots[1] === 'bye' && !hasDependants(tournament, pairing),
    );
    if (!bye) return undefined;
    const slots = [bye.slots[0], latecomer] as const;
    return [{ ...bye, slots, ...UNSETTLED }];
  },

  rank: rankBracket,
};
