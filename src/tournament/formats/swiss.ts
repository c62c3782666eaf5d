import { refuse } from '../../core/result.ts';
import { isWhole } from '../../core/settings.ts';
import { type Cost, cheapestPairs, FORBIDDEN } from '../cheapest-pairs.ts';
import { MAX_SWISS_ENTRANTS } from '../limits.ts';
import type { Entry } from '../log.ts';
import { indexOf } from '../pairing.ts';
import { rankTable } from '../standings.ts';
import { entrantOf, hasMoreToPair, isAllSettled, lastRoundOf, type Tournament } from '../state.ts';
import { type Tally, tallyOf } from '../tally.ts';
import type { Extent, Format } from './format.ts';

export const swiss: Format = {
  title: 'Swiss',
  maxEntrants: MAX_SWISS_ENTRANTS,
  knockout: false,
  accepts: ['rounds'],

  findConflict({ rounds = null, entrants }) {
    const most = mostRounds(entrants);
    if (rounds === null || isWhole(rounds, 1, most)) return undefined;
    const detail = `rounds must be from 1 to ${most} for ${entrants} entrants, not ${rounds}: more cannot always be paired without a rematch.`;
    return refuse('invalid-setting', detail, {
      cause: 'rounds',
      setting: 'rounds',
      most,
      entrants,
    });
  },

  size(extent) {
    const stages = plannedRounds(extent);
    return { pairings: stages * Math.floor(extent.entrants / 2), stages };
  },

  rounds: { most: mostRounds, planned: plannedRounds },
  plan: () => [],
  pairNext: (tournament, at) => (isAllSettled(tournament) ? nextRound(tournament, at) : undefined),
  admit: (tournament) => (hasMoreToPair(tournament) ? [] : undefined),
  rank: (tournament) => rankTable(tournament, ['buchholz', 'sonnebornBerger', 'headToHead', 'lot']),
};

/**
 * Up to here everyone has yet to meet at least half of the field, a bye included, and by Dirac's
 * theorem such a field can be paired.
 */
function mostRounds(entrants: number): number {
  return Math.ceil(entrants / 2);
}

function plannedRounds({ entrants, rounds }: Extent): number {
  return Math.min(rounds ?? Math.ceil(Math.log2(entrants)), mostRounds(entrants));
}

/** One without pairs if no legal round is left. */
function nextRound(tournament: Tournament, at: number): Entry {
  const table = tournament.field
    .filter((id) => entrantOf(tournament, id).out === null)
    .map((id) => tallyOf(tournament, id))
    .sort((a, b) => b.wins - a.wins);
  // The bye is one more line, below everyone else.
  const lines = table.length + (table.length % 2);
  const found =
    (table.length > 1 && cheapestPairs(lines, costsIn(table, lines, lastRoundOf(tournament)))) ||
    [];
  const bye = found.find(([, two]) => two === table.length);
  return {
    type: 'round',
    at,
    pairs: found
      .filter((pair) => pair !== bye)
      .map(([one, two]) => [table[one]!.entrant, table[two]!.entrant]),
    bye: bye ? table[bye[0]]!.entrant : null,
  };
}

/**
 * Nobody meets anyone twice, or has a second bye. Then each aim outweighs all that follow it:
 *
 * 1. The bye goes to someone who has missed no round, of those to one who has played, and of those
 *    to one with the fewest wins. So a latecomer plays every round that is left.
 * 2. The sum of the squared differences in wins is least.
 * 3. Two who are both owed the start, or both owe it, do not meet; and neighbours in the table do.
 */
function costsIn(table: readonly Tally[], lines: number, roundsSoFar: number): Cost {
  const lineOf: number[] = [];
  for (const [line, { entrant }] of table.entries()) lineOf[indexOf(entrant)] = line;
  const met = new Uint8Array(lines * lines);
  for (const [line, { opponents }] of table.entries()) {
    for (const opponent of opponents) met[line * lines + (lineOf[opponent] ?? line)] = 1;
  }
  const scores = Int32Array.from(table, ({ wins }) => wins);
  const balances = Int32Array.from(table, ({ startBalance }) => startBalance);
  const fewest = table.at(-1)!.wins;
  const spread = table[0]!.wins - fewest + 1;
  const perSquare = 2 * lines ** 2;
  const perByeStep = (perSquare * spread ** 2 * lines) / 2;
  return (one, two) => {
    if (one === table.length || two === table.length) {
      const line = Math.min(one, two);
      const { byes, pairings, played, wins } = table[line]!;
      if (byes > 0) return FORBIDDEN;
      const claimToPlay = (pairings < roundsSoFar ? 2 : 0) + (played ? 0 : 1);
      return perByeStep * (wins - fewest + claimToPlay * spread) + 2 * (lines - line);
    }
    if (met[one * lines + two]) return FORBIDDEN;
    const gap = scores[one]! - scores[two]!;
    const clash = Math.min(Math.max(0, balances[one]! * balances[two]!), 2);
    return perSquare * gap * gap + lines * clash + Math.abs(one - two);
  };
}
