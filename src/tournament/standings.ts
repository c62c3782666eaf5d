import { other, SEATS } from '../core/seat.ts';
import type { EntrantId } from './log.ts';
import { isDropped, isEntrant, loserOf, type Pairing, scoreOf, winnerOf } from './pairing.ts';
import { entrantOf, pairingOf, type Tournament } from './state.ts';

/** In each of them more is better, except for the lot. */
export const TIE_BREAKS = {
  headToHead: { title: 'Head to head', meaning: 'Wins against those with as many wins.' },
  buchholz: { title: 'Buchholz', meaning: 'The wins of all opponents, added up.' },
  sonnebornBerger: {
    title: 'Sonneborn–Berger',
    meaning: 'The wins of the opponents beaten, added up.',
  },
  gameDifference: { title: 'Game difference', meaning: 'Games won less games lost.' },
  lot: { title: 'Lot', meaning: 'Drawn at the start. The lower number goes first.' },
} as const;
export type TieBreak = keyof typeof TIE_BREAKS;

export interface Standing {
  readonly entrant: EntrantId;
  readonly rank: number;
  /** Of pairings, not games. */
  readonly wins: number;
  readonly losses: number;
  /** In the order in which they apply. */
  readonly tieBreaks: Readonly<Partial<Record<TieBreak, number>>>;
}

export interface Ranking {
  readonly standings: readonly Standing[];
  /** Null until the end, and where nobody earned the place. */
  readonly winner: EntrantId | null;
  readonly runnerUp: EntrantId | null;
}

export interface Tally {
  wins: number;
  losses: number;
  gameDifference: number;
  readonly met: EntrantId[];
  readonly beaten: EntrantId[];
}

/** A bye is worth a win only in Swiss, where it takes the place of a round. */
export function tally({ field, pairings, setup }: Tournament): Map<EntrantId, Tally> {
  const tallies = new Map<EntrantId, Tally>(
    field.map((id) => [id, { wins: 0, losses: 0, gameDifference: 0, met: [], beaten: [] }]),
  );
  for (const pairing of pairings) {
    if (pairing.outcome === null) continue;
    const score = scoreOf(pairing);
    for (const seat of SEATS) {
      const [slot, rival] = [pairing.slots[seat], pairing.slots[other(seat)]];
      if (!isEntrant(slot)) continue;
      const own = tallies.get(slot)!;
      const won = pairing.winner === seat;
      if (!isEntrant(rival)) {
        if (won && setup.format === 'swiss') own.wins++;
        continue;
      }
      own[won ? 'wins' : 'losses']++;
      own.met.push(rival);
      if (won) own.beaten.push(rival);
      if (pairing.outcome === 'played') own.gameDifference += score[seat] - score[other(seat)];
    }
  }
  return tallies;
}

/** By wins and then by the tie-breaks. Those who are out come last, and take no prize. */
export function rankTable(tournament: Tournament, order: readonly TieBreak[]): Ranking {
  const tallies = tally(tournament);
  const winsOf = (id: EntrantId): number => tallies.get(id)!.wins;
  const sum = (ids: EntrantId[]): number => ids.reduce((total, id) => total + winsOf(id), 0);
  const rows = [...tallies].map(([entrant, { wins, losses, met, beaten, gameDifference }]) => {
    const { lot, out } = entrantOf(tournament, entrant);
    const values: Record<TieBreak, number> = {
      headToHead: beaten.filter((id) => winsOf(id) === wins).length,
      buchholz: sum(met),
      sonnebornBerger: sum(beaten),
      gameDifference,
      lot: lot!,
    };
    const tieBreaks = Object.fromEntries(order.map((name) => [name, values[name]]));
    const breaks = order.map((name) => (name === 'lot' ? -values.lot : values[name]));
    return { entrant, wins, losses, tieBreaks, merits: [out ? 0 : 1, wins, ...breaks] };
  });
  rows.sort((a, b) => a.merits.reduce((by, merit, index) => by || b.merits[index]! - merit, 0));
  const standings = rows.map(({ merits: _, ...row }, index) => ({ ...row, rank: index + 1 }));
  const prize = (index: number): EntrantId | null => {
    const entrant = tournament.state === 'over' ? standings[index]?.entrant : undefined;
    return entrant && !entrantOf(tournament, entrant).out ? entrant : null;
  };
  return { standings, winner: prize(0), runnerUp: prize(1) };
}

/** By how far each got. Those who went out at the same stage share a rank. */
export function rankBracket(tournament: Tournament): Ranking {
  const tallies = tally(tournament);
  const over = tournament.state === 'over';
  const final = over ? tournament.pairings.findLast((pairing) => !isDropped(pairing)) : undefined;
  const winner = final ? winnerOf(final) : null;

  // Pairings are listed before those that they feed, so an entrant's last one has the last word.
  const reached = new Map<string, number>();
  for (const pairing of tournament.pairings) {
    const stage = pairing.outcome === null ? STILL_IN : stageOf(tournament, pairing);
    for (const slot of pairing.slots) reached.set(slot, stage);
  }
  if (winner) reached.set(winner, STILL_IN);
  const order = tournament.field.toSorted((a, b) => reached.get(b)! - reached.get(a)!);
  let rank = over && !winner ? 2 : 1;
  const standings = order.map((entrant, index) => {
    if (index > 0 && reached.get(entrant) !== reached.get(order[index - 1]!)) rank = index + 1;
    const { wins, losses } = tallies.get(entrant)!;
    return { entrant, rank, wins, losses, tieBreaks: {} };
  });

  const loser = final ? loserOf(final) : null;
  const earned = loser && (final?.outcome !== 'walkover' || tallies.get(loser)!.wins > 0);
  return { standings, winner, runnerUp: earned ? loser : null };
}

const GRAND_FINAL = 1000;
const STILL_IN = 2000;

function stageOf(tournament: Tournament, { bracket, round, next }: Pairing): number {
  if (bracket === 'final') return GRAND_FINAL;
  if (bracket !== 'winners') return round;
  const onward = next.loser ?? next.winner!;
  return stageOf(tournament, pairingOf(tournament, onward.pairing));
}
