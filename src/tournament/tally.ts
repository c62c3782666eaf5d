import { other, SEATS, type Seat } from '../core/seat.ts';
import type { EntrantId } from './log.ts';
import { indexOf, isEntrant, type Pairing } from './pairing.ts';
import { lastRoundOf, perState, type Tournament } from './state.ts';

interface Meeting {
  readonly opponent: Tally;
  readonly won: boolean;
  /** Played or awarded. */
  readonly contested: boolean;
}

/** What one entrant's pairings add up to. */
export interface Tally {
  readonly entrant: EntrantId;
  wins: number;
  losses: number;
  gameDifference: number;
  readonly meetings: Meeting[];
  /** Swiss: byes, and rounds in which they were not paired. */
  byes: number;
  roundsMissed: number;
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

const talliesOf = perState((tournament): Tally[] => {
  const inRounds = tournament.rounds !== null;
  const tallies = tournament.entrants.map(
    ({ id }): Tally => ({
      entrant: id,
      wins: 0,
      losses: 0,
      gameDifference: 0,
      meetings: [],
      byes: 0,
      roundsMissed: inRounds ? lastRoundOf(tournament) : 0,
      played: false,
      attended: false,
      startBalance: 0,
    }),
  );
  for (const pairing of tournament.pairings) {
    const sides = pairing.slots.map((slot) =>
      isEntrant(slot) ? tallies[indexOf(slot)] : undefined,
    );
    for (const seat of SEATS) {
      const own = sides[seat];
      if (!own) continue;
      const opponent = sides[other(seat)];
      if (inRounds) own.roundsMissed--;
      if (opponent) count(own, opponent, pairing, seat);
      else if (inRounds && pairing.winner === seat) {
        // A bye is worth a win only where it takes the place of a round.
        own.wins++;
        own.byes++;
      }
    }
  }
  return tallies;
});

function count(own: Tally, opponent: Tally, pairing: Pairing, seat: Seat): void {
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
  own.meetings.push({ opponent, won, contested: outcome === 'played' || outcome === 'awarded' });
  if (outcome === 'played') own.gameDifference += lead;
  else if (outcome === 'awarded') own.attended = true;
  else if (won) own.attended ||= cause === 'no-show' || !!games.at(-1)?.opened?.includes(seat);
}
