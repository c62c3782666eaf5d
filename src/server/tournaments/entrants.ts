import { SEATS, type Seat } from '../../core/seat.ts';
import type { Match } from '../../match/match.ts';
import type { EntrantId } from '../../tournament/log.ts';
import { openGameOf, type Slot } from '../../tournament/pairing.ts';
import { entrantOf, type Tournament } from '../../tournament/state.ts';
import type { Follow } from '../ledger/long-poll.ts';
import type { Duties, Entrants } from '../matches/seat-of.ts';
import { holderOf } from './keys.ts';
import type { TournamentLedger } from './tournament-ledger.ts';

const liveMatches = new WeakMap<Tournament, Map<Slot, string>>();

/** Changes only when something happens that this entrant must hear of at once. Cheap to ask. */
export function situationOf(tournament: Tournament, id: EntrantId): string {
  const { tokenHash, out } = entrantOf(tournament, id);
  return [tournament.state, tokenHash, out, liveMatchOf(tournament, id)].join();
}

function liveMatchOf(tournament: Tournament, id: EntrantId): string | undefined {
  let byEntrant = liveMatches.get(tournament);
  if (!byEntrant) {
    byEntrant = new Map();
    for (const pairing of tournament.pairings.filter(openGameOf)) {
      for (const slot of pairing.slots) byEntrant.set(slot, openGameOf(pairing)!.match);
    }
    liveMatches.set(tournament, byEntrant);
  }
  return byEntrant.get(id);
}

/** The tournament holds the tokens, so a reissue takes effect in every match at once. */
export class TournamentEntrants implements Entrants {
  readonly #ledger: TournamentLedger;

  constructor(ledger: TournamentLedger) {
    this.#ledger = ledger;
  }

  async seatOf(match: Match, tokenHash: string): Promise<Seat | undefined> {
    const tournament = await this.#ledger.read(match.setup.tournament!.id);
    return tournament.ok ? seatIn(tournament.value, match, tokenHash) : undefined;
  }

  onReissue(match: Match, tokenHash: string, listener: () => void): () => void {
    return this.#ledger.watch(match.setup.tournament!.id, (tournament) => {
      if (seatIn(tournament, match, tokenHash) === undefined) listener();
    });
  }

  async duties(id: string, tokenHash: string, follow: Follow): Promise<Duties | undefined> {
    // Waking every waiting bot at every result would cost the square of the field.
    const watch = (_: string, wake: () => void): (() => void) => {
      let entrant: EntrantId | undefined;
      let seen: string | undefined;
      return this.#ledger.watch(id, (tournament) => {
        entrant ??= holderOf(tournament, tokenHash)?.id;
        const situation = entrant && situationOf(tournament, entrant);
        if (situation === undefined || situation !== seen) wake();
        seen = situation;
      });
    };
    follow({ watch }, id);
    const tournament = await this.#ledger.read(id);
    if (!tournament.ok) return undefined;
    const entrant = holderOf(tournament.value, tokenHash);
    if (!entrant) return undefined;
    const match = liveMatchOf(tournament.value, entrant.id);
    return { matches: match ? [match] : [], done: tournament.value.state === 'over' };
  }
}

function seatIn(tournament: Tournament, { players }: Match, tokenHash: string): Seat | undefined {
  const entrantAt = (seat: Seat): EntrantId => players[seat].entrant as EntrantId;
  return SEATS.find((seat) => entrantOf(tournament, entrantAt(seat))?.tokenHash === tokenHash);
}
