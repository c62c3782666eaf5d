// Each function judges one of the organiser's requests and returns the entries that carry it out.
// No entries means that the request has been carried out already.
import { shuffled } from '../core/random.ts';
import { ok, type Refusal, type Result, refuse } from '../core/result.ts';
import type { Seat } from '../core/seat.ts';
import { quote } from '../core/words.ts';
import { games, type Variant } from '../games/catalog.ts';
import { hasDependants } from './advance.ts';
import { busyEntrants, isReady, nextGame, type Occasion } from './director.ts';
import { formats } from './formats/catalog.ts';
import { swissRounds } from './formats/swiss.ts';
import type { Entry, Newcomer } from './log.ts';
import { indexOf, opponentsOf, type Pairing, winnerOf } from './pairing.ts';
import { refuseIfSolo, refuseIfTooFew, refuseIfTooMany } from './settings.ts';
import { type Entrant, entrantOf, nextEntrantId, remaining, type Tournament } from './state.ts';

type Judgement = Result<Entry[]>;

const OVER = refuse('tournament-over', 'The tournament is over.');
const STARTED = refuse('tournament-started', 'The tournament has already started.');
const NOT_STARTED = refuse('tournament-not-started', 'The tournament has not started yet.');
const SETTLED = refuse('pairing-settled', 'This pairing already has a result.');

export function findEntrant({ entrants }: Tournament, id: string): Result<Entrant> {
  const entrant = entrants[indexOf(id)];
  if (entrant?.id === id) return ok(entrant);
  return refuse('no-such-entrant', `This tournament has no entrant ${quote(id)}.`);
}

export function findPairing(tournament: Tournament, id: string): Result<Pairing> {
  if (tournament.state === 'open') return NOT_STARTED;
  const pairing = tournament.pairings[indexOf(id)];
  if (pairing?.id === id) return ok(pairing);
  return refuse('pairing-not-found', `This tournament has no pairing ${quote(id)}.`);
}

export function judgeStart(tournament: Tournament, { at, random }: Occasion): Judgement {
  if (tournament.state !== 'open') return STARTED;
  const { setup } = tournament;
  const ids = remaining(tournament).map(({ id }) => id);
  const order = setup.order === 'shuffled' ? shuffled(ids, random) : ids;
  const rounds = setup.format === 'swiss' ? swissRounds(ids.length, setup.rounds) : null;
  const lots = shuffled(ids, random);
  return refuseIfTooFew(ids.length) ?? ok([{ type: 'start', at, order, lots, rounds }]);
}

export function judgePause(tournament: Tournament, paused: boolean, at: number): Judgement {
  if (tournament.state === 'open') return NOT_STARTED;
  if (tournament.state === 'over') return OVER;
  return ok(tournament.paused === paused ? [] : [{ type: paused ? 'pause' : 'resume', at }]);
}

export function judgeJoining(
  tournament: Tournament,
  inviteHash: string | null,
  at: number,
): Judgement {
  if (tournament.inviteHash === inviteHash) return ok([]);
  return tournament.state === 'open' ? ok([{ type: 'joining', at, inviteHash }]) : STARTED;
}

export function judgeAddition(tournament: Tournament, entrant: Newcomer, at: number): Judgement {
  const { state, setup, field } = tournament;
  if (state === 'over') return OVER;
  if (state !== 'open' && !formats[setup.format].admit(tournament, nextEntrantId(tournament))) {
    return refuse(
      'tournament-started',
      'The tournament has started, and has no place left to fill.',
    );
  }
  const count = state === 'open' ? remaining(tournament).length : field.length;
  return refuseIfTooMany(setup.format, count + 1) ?? ok([{ type: 'add', at, entrant }]);
}

export function judgeWithdrawal(tournament: Tournament, entrant: Entrant, at: number): Judgement {
  if (entrant.out) return ok([]);
  return tournament.state === 'over' ? OVER : ok([{ type: 'withdraw', at, entrant: entrant.id }]);
}

/** Starts a pairing by hand. `overrides` change the rules for this pairing alone. */
export function judgePairingStart(
  tournament: Tournament,
  pairing: Pairing,
  overrides: object | undefined,
  occasion: Occasion,
): Judgement {
  const { pace, variant } = tournament.setup;
  if (pace !== 'manual') {
    return refuse('pace-automatic', 'Pairings start by themselves unless pace is "manual".');
  }
  if (pairing.outcome !== null) return SETTLED;
  if (pairing.games.length > 0) return refuse('pairing-started', 'This pairing is under way.');
  if (tournament.paused) return refuse('tournament-paused', 'The tournament is paused.');
  if (!isReady(pairing, busyEntrants(tournament))) {
    return refuse('pairing-not-ready', 'A player of this pairing is not yet known, or is playing.');
  }
  const rules = overrides && games[variant.game].parseRules({ ...variant.rules, ...overrides });
  if (rules && !rules.ok) return rules;
  const chosen = rules ? ({ game: variant.game, rules: rules.value } as Variant) : variant;
  return refuseIfSolo(chosen) ?? ok([nextGame(chosen, tournament, pairing, occasion)]);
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
  at: number,
): Judgement {
  if (winnerOf(pairing) === winner) return ok([]);
  const refusal = refuseIfFinal(tournament, pairing);
  if (refusal) return refusal;
  const seat = findSeat(pairing, winner);
  if (!seat.ok) return seat;
  const { name, out } = entrantOf(tournament, opponentsOf(pairing)![seat.value]);
  // Correcting a double absence is what brings both back.
  if (out && pairing.outcome !== 'void')
    return refuse('entrant-out', `${name} is out of the event.`);
  return ok([{ type: 'correct', at, pairing: pairing.id, winner: seat.value }]);
}

/** Says why a pairing's result cannot be corrected, if it cannot. */
export function refuseIfFinal(tournament: Tournament, pairing: Pairing): Refusal | undefined {
  if (pairing.outcome === null) {
    return refuse('pairing-not-settled', 'This pairing has no result yet. Award it instead.');
  }
  if (pairing.forced) {
    return refuse('result-final', 'This pairing did not have two entrants who could play.');
  }
  if (!hasDependants(tournament, pairing)) return undefined;
  return refuse('result-final', 'A later pairing already depends on this result.');
}

function findSeat(pairing: Pairing, entrant: string): Result<Seat> {
  const opponents: readonly string[] | undefined = opponentsOf(pairing);
  const seat = opponents?.indexOf(entrant);
  if (seat === undefined) {
    return refuse('pairing-not-ready', 'The players of this pairing are not yet known.');
  }
  if (seat >= 0) return ok(seat as Seat);
  const [one, two] = pairing.slots;
  return refuse('not-in-pairing', `winner must be "${one}" or "${two}", not ${quote(entrant)}.`);
}
