// The organiser's rulings on pairings.
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import { quote } from '../../core/words.ts';
import type { Variant } from '../../games/catalog.ts';
import { busyEntrants, isReady, nextGame, type TimeAndChance } from '../director.ts';
import { indexOf, opponentsOf, type Pairing, winnerByGames, winnerOf } from '../pairing.ts';
import { refuseIfSolo } from '../settings.ts';
import { entrantOf, isPastBell, type Tournament } from '../state.ts';
import { hasDependants, type Untouched } from '../undo.ts';
import { refuseIfWithdrawn } from './entrants.ts';
import { type Judgement, NOT_STARTED, OVER } from './event.ts';

const SETTLED = refuse('pairing-settled', 'This pairing already has a result.');

export function findPairing(tournament: Tournament, id: string): Result<Pairing> {
  if (tournament.state === 'open') return NOT_STARTED;
  const pairing = tournament.pairings[indexOf(id)];
  if (pairing?.id === id) return ok(pairing);
  return refuse('pairing-not-found', `This tournament has no pairing ${quote(id)}.`);
}

/** Starts a pairing by hand. `variant` is for this pairing alone. */
export function judgePairingStart(
  tournament: Tournament,
  pairing: Pairing,
  variant: Variant,
  given: TimeAndChance,
): Judgement {
  if (tournament.setup.pace !== 'manual') {
    return refuse('pace-automatic', 'Pairings start by themselves unless pace is "manual".');
  }
  if (pairing.outcome !== null) return SETTLED;
  if (pairing.underWay) return refuse('pairing-started', 'This pairing is under way.');
  if (tournament.state === 'paused')
    return refuse('tournament-paused', 'The tournament is paused.');
  if (!isReady(pairing, busyEntrants(tournament))) {
    return refuse(
      'pairing-not-ready',
      'A player of this pairing is not yet known, or is playing.',
      { cause: 'players-busy' },
    );
  }
  return refuseIfSolo(variant) ?? ok([nextGame(variant, tournament, pairing, given)]);
}

export function judgeAward(pairing: Pairing, winner: string, at: number): Judgement {
  if (pairing.outcome === 'awarded' && winnerOf(pairing) === winner) return ok([]);
  if (pairing.outcome !== null) return SETTLED;
  const seat = findSeat(pairing, winner);
  return seat.ok ? ok([{ type: 'award', at, pairing: pairing.id, winner: seat.value }]) : seat;
}

export function judgeCorrection(
  tournament: Tournament,
  pairing: Pairing,
  winner: string,
  untouched: Untouched,
  at: number,
): Judgement {
  if (winnerOf(pairing) === winner) return ok([]);
  const seat = refuseIfFinal(tournament, pairing, untouched) ?? findSeat(pairing, winner);
  if (!seat.ok) return seat;
  return (
    refuseIfWithdrawn(entrantOf(tournament, opponentsOf(pairing)![seat.value])) ??
    ok([{ type: 'correct', at, pairing: pairing.id, winner: seat.value }])
  );
}

/** Takes back an award or a missed game. */
export function judgeReplay(
  tournament: Tournament,
  pairing: Pairing,
  untouched: Untouched,
  at: number,
): Judgement {
  if (pairing.outcome === null) return ok([]);
  const refusal = refuseIfFinal(tournament, pairing, untouched);
  if (refusal) return refusal;
  if (winnerByGames(pairing, tournament.setup.bestOf) !== undefined) {
    return refuse('pairing-settled', 'This pairing was played out. Correct its result instead.', {
      cause: 'played-out',
    });
  }
  if (isPastBell(tournament)) return OVER;
  const [one, two] = opponentsOf(pairing)!.map((id) =>
    refuseIfWithdrawn(entrantOf(tournament, id)),
  );
  return one ?? two ?? ok([{ type: 'replay', at, pairing: pairing.id }]);
}

/** Says why a pairing's result cannot be changed, if it cannot. */
export function refuseIfFinal(
  tournament: Tournament,
  pairing: Pairing,
  untouched: Untouched,
): Refusal | undefined {
  if (pairing.outcome === null) {
    return refuse('pairing-not-settled', 'This pairing has no result yet. Award it instead.');
  }
  if (pairing.cause === 'bell')
    return refuse('result-final', 'The bell stopped this pairing.', { cause: 'bell' });
  if (pairing.forced) {
    return refuse('result-final', 'This pairing did not have two entrants who could play.', {
      cause: 'walkover',
    });
  }
  if (!hasDependants(tournament, pairing, untouched)) return undefined;
  return refuse('result-final', 'Play has begun in a later pairing that depends on this result.', {
    cause: 'later-play',
  });
}

function findSeat(pairing: Pairing, entrant: string): Result<Seat> {
  const opponents: readonly string[] | undefined = opponentsOf(pairing);
  const seat = opponents?.indexOf(entrant);
  if (seat === undefined) {
    return refuse('pairing-not-ready', 'The players of this pairing are not yet known.', {
      cause: 'players-unknown',
    });
  }
  if (seat >= 0) return ok(seat as Seat);
  const [one, two] = pairing.slots;
  return refuse('not-in-pairing', `winner must be "${one}" or "${two}", not ${quote(entrant)}.`);
}
