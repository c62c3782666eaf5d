// How an outcome is taken back, and what stands in the way of that.
import type { Seat } from '../core/seat.ts';
import { fill, settle, settleIfForced } from './advance.ts';
import type { EntrantId, PairingId } from './log.ts';
import {
  type Game,
  opponentsOf,
  type Pairing,
  UNSETTLED,
  winnerByGames,
  winnerOf,
} from './pairing.ts';
import {
  changeEntrant,
  changePairing,
  type Draft,
  entrantOf,
  pairingOf,
  rulebookOf,
  type Tournament,
} from './state.ts';

/** Whether a match is live, and no person or bot has moved in it. A ruling may then call it off. */
export type Untouched = (match: string) => boolean;

/** Whether play or a ruling rests on this pairing's outcome. */
export function hasDependants(
  tournament: Tournament,
  { round, next }: Pairing,
  untouched: Untouched = () => false,
): boolean {
  const stands = ({ games, toResume, outcome, forced }: Pairing): boolean =>
    (outcome !== null && !forced) ||
    toResume !== null ||
    games.some(({ match, ended }) => ended || !untouched(match));
  if (tournament.rounds !== null) return round < (tournament.pairings.findLast(stands)?.round ?? 0);
  return [next.winner, next.loser].some((place) => {
    const later = place && pairingOf(tournament, place.pairing);
    return (
      later && (stands(later) || (later.forced && hasDependants(tournament, later, untouched)))
    );
  });
}

/** The pairings that an entrant lost by being out of the event. */
export function forfeitsOf({ pairings }: Tournament, entrant: EntrantId): Pairing[] {
  return pairings.filter(
    (pairing) =>
      (pairing.cause === 'absent' || pairing.cause === 'withdrawn') &&
      pairing.slots.includes(entrant) &&
      winnerOf(pairing) !== entrant,
  );
}

/** Takes back an outcome, and all that followed from it: later games, walkovers and rounds. */
export function reopen(draft: Draft, id: PairingId): void {
  if (pairingOf(draft, id).outcome === null) return;
  const { next, round } = changePairing(draft, id, UNSETTLED);
  for (const place of [next.winner, next.loser]) {
    if (!place) continue;
    callOff(draft, place.pairing);
    reopen(draft, place.pairing);
    changePairing(draft, place.pairing, { reopened: false });
    fill(draft, place, 'undecided');
  }
  while (draft.rounds !== null && draft.pairings.at(-1)!.round > round) {
    callOff(draft, draft.pairings.at(-1)!.id);
    draft.pairings.pop();
  }
}

/** Takes the games that have no winner out of a pairing. */
function callOff(draft: Draft, id: PairingId): void {
  const { games, rules, toResume: earlier } = pairingOf(draft, id);
  const dropped = games.filter(({ winner }) => winner === null);
  const kept = games.filter(({ winner }) => winner !== null);
  const toResume = dropped.find(({ interrupted }) => interrupted) ?? earlier;
  const begun = kept.length > 0 || toResume !== null;
  changePairing(draft, id, { games: kept, toResume, rules: begun ? rules : null, underWay: false });
  draft.calledOff = [...draft.calledOff, ...matchesOf(dropped.filter(({ ended }) => !ended))];
  overrule(draft, dropped);
}

function overrule(draft: Draft, games: readonly Game[]): void {
  if (games.length > 0) draft.overruled = [...new Set([...draft.overruled, ...matchesOf(games)])];
}

function matchesOf(games: readonly Game[]): string[] {
  return games.map(({ match }) => match);
}

/** Ends a withdrawal or an absence, and lets the pairings that it cost be played. */
export function bringBack(draft: Draft, entrant: EntrantId, forfeits: readonly PairingId[]): void {
  changeEntrant(draft, entrant, { out: null, absence: null, arrivedAt: draft.changedAt });
  // The latest first, because taking back an earlier one may remove it.
  for (const id of forfeits.toReversed()) playAgain(draft, id);
  // A Swiss that ran out of pairs may have some again.
  if (rulebookOf(draft) > 1) draft.rounds = draft.plannedRounds;
}

function playAgain(draft: Draft, id: PairingId): void {
  reopen(draft, id);
  const opponents = opponentsOf(pairingOf(draft, id)) ?? [];
  if (opponents.every((entrant) => !entrantOf(draft, entrant).out)) callOff(draft, id);
  changePairing(draft, id, { reopened: true });
  settleIfForced(draft, id);
}

/** Those of `entrants` who are absent because they missed this pairing come back. */
function excuse(draft: Draft, { cause }: Pairing, entrants: readonly EntrantId[]): void {
  if (cause !== 'no-show') return;
  for (const entrant of entrants) {
    const { out, absence } = entrantOf(draft, entrant);
    if (out !== 'absent' || absence === 'stepped-out') continue;
    // Where pairs are made as play goes, an absence costs no other pairing.
    const laidOut = draft.rounds === null && !draft.setup.durationSeconds;
    const forfeits = laidOut ? forfeitsOf(draft, entrant) : [];
    bringBack(
      draft,
      entrant,
      forfeits.map(({ id }) => id),
    );
  }
}

export function correct(draft: Draft, id: PairingId, winner: Seat): void {
  const pairing = pairingOf(draft, id);
  const opponents = opponentsOf(pairing)!;
  reopen(draft, id);
  excuse(draft, pairing, pairing.outcome === 'void' ? opponents : [opponents[winner]]);
  const restored = rulebookOf(draft) > 1 && winnerByGames(pairing, draft.setup.bestOf) === winner;
  settle(draft, id, { outcome: restored ? 'played' : 'awarded', winner, corrected: true });
  // The finished matches of rulebook 1 stay as they were stored.
  if (rulebookOf(draft) > 1) overrule(draft, pairing.games);
}

/** Takes back an award or a missed game, so that the pairing is played. */
export function replay(draft: Draft, id: PairingId): void {
  const pairing = pairingOf(draft, id);
  reopen(draft, id);
  callOff(draft, id);
  changePairing(draft, id, { reopened: true });
  excuse(draft, pairing, opponentsOf(pairing)!);
  settleIfForced(draft, id);
}
