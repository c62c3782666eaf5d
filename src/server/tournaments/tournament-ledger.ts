import type { Entry, Setup } from '../../tournament/log.ts';
import { openGameOf } from '../../tournament/pairing.ts';
import type { Tournament } from '../../tournament/state.ts';
import { extendTournament, openTournament } from '../../tournament/tournament.ts';
import { Ledger } from '../ledger/ledger.ts';
import type { Schedule, Store } from '../store/store.ts';

export type TournamentLedger = Ledger<Setup, Entry, Tournament>;

export function tournamentLedger(store: Store): TournamentLedger {
  return new Ledger(store, {
    kind: 'tournament',
    open: openTournament,
    extend: extendTournament,
    revisionOf: ({ revision }) => revision,
    sizeOf: ({ entrants, pairings }) => entrants.length + 2 * pairings.length,
    scheduleOf,
  });
}

/** The commit that makes games due starts at least some, so only an open game or a bell leaves work. */
function scheduleOf(tournament: Tournament): Schedule {
  const { setup, state, pairings, calledOff, bellAt, changedAt } = tournament;
  const awaitsBell = bellAt !== null && state === 'running';
  if (awaitsBell || calledOff.length > 0 || pairings.findLast(openGameOf)) {
    return { dueAt: setup.at, endedAt: null };
  }
  return { dueAt: null, endedAt: state === 'over' ? changedAt : null };
}
