import { other, SEATS, type Seat } from '../core/seat.ts';
import type { EntrantId, Setup } from './log.ts';
import { indexOf, isEntrant, type Pairing } from './pairing.ts';
import { perState, type Tournament } from './state.ts';

/** What one entrant's pairings add up to. Opponents are places in the list of entrants. */
export interface Tally {
  readonly entrant: EntrantId;
  wins: number;
  losses: number;
  gameDifference: number;
  readonly opponents: number[];
  readonly beaten: number[];
  /** The meetings that were neither played nor awarded. */
  readonly uncontested: { readonly opponent: number; readonly won: boolean }[];
  byes: number;
  /** Byes, and those with no result yet, included. */
  pairings: number;
  /** Has finished a game, or been awarded a pairing. */
  played: boolean;
  /** Was there for a pairing that was decided without play. */
  attended: boolean;
  /** The pairings that they began, less those that the opponent began. */
  startBalance: number;
}

export function tallyOf(tournament: Tournament, id: EntrantId): Tally {
  return talliesOf(tournament)[indexOf(id)]!;
}

/** A long event would be counted from its start at every result, so a subtotal is kept. */
const SUBTOTAL_EVERY = 1024;
const subtotals = new WeakMap<Setup, { pairings: readonly Pairing[]; tallies: readonly Tally[] }>();

export const talliesOf = perState((tournament): readonly Tally[] => {
  const { setup, pairings } = tournament;
  let subtotal = subtotals.get(setup);
  if (!subtotal?.pairings.every((pairing, index) => pairing === pairings[index])) {
    subtotal = { pairings: [], tallies: [] };
  }
  const upTo = pairings.length - SUBTOTAL_EVERY;
  if (upTo - subtotal.pairings.length >= SUBTOTAL_EVERY) {
    const more = pairings.slice(subtotal.pairings.length, upTo);
    const tallies = addUp(tournament, subtotal.tallies, more);
    subtotal = { pairings: pairings.slice(0, upTo), tallies };
    subtotals.set(setup, subtotal);
  }
  return addUp(tournament, subtotal.tallies, pairings.slice(subtotal.pairings.length));
});

const NOTHING = {
  wins: 0,
  losses: 0,
  gameDifference: 0,
  opponents: [],
  beaten: [],
  uncontested: [],
  byes: 0,
  pairings: 0,
  played: false,
  attended: false,
  startBalance: 0,
};

function addUp(
  { entrants, rounds }: Tournament,
  earlier: readonly Tally[],
  pairings: readonly Pairing[],
): Tally[] {
  const tallies = entrants.map(({ id }, index): Tally => {
    const from = earlier[index] ?? { ...NOTHING, entrant: id };
    return {
      ...from,
      opponents: from.opponents.slice(),
      beaten: from.beaten.slice(),
      uncontested: from.uncontested.slice(),
    };
  });
  for (const pairing of pairings) {
    for (const seat of SEATS) {
      const [slot, rival] = [pairing.slots[seat], pairing.slots[other(seat)]];
      if (!isEntrant(slot)) continue;
      const own = tallies[indexOf(slot)]!;
      own.pairings++;
      if (isEntrant(rival)) count(own, indexOf(rival), pairing, seat);
      else if (rounds !== null && pairing.winner === seat) {
        // A bye is worth a win only where it takes the place of a round.
        own.wins++;
        own.byes++;
      }
    }
  }
  return tallies;
}

function count(own: Tally, opponent: number, pairing: Pairing, seat: Seat): void {
  const { outcome, cause, games } = pairing;
  const won = pairing.winner === seat;
  let lead = 0;
  let finished = false;
  for (const { winner } of games) {
    if (winner === null) continue;
    lead += winner === seat ? 1 : -1;
    finished = true;
  }
  own.played ||= finished || (won && outcome === 'awarded');
  if (finished || pairing.underWay) own.startBalance += games[0]!.first === seat ? 1 : -1;
  if (outcome === null || cause === 'bell') return;
  own[won ? 'wins' : 'losses']++;
  own.opponents.push(opponent);
  if (won) own.beaten.push(opponent);
  if (outcome === 'played') own.gameDifference += lead;
  else if (outcome === 'awarded') own.attended = true;
  else {
    own.uncontested.push({ opponent, won });
    own.attended ||= won && (cause === 'no-show' || !!games.at(-1)?.opened?.includes(seat));
  }
}
