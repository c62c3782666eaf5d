import { ok } from '../../core/result.ts';
import { SEATS, type Seat } from '../../core/seat.ts';
import { isOver, type Match } from '../../match/match.ts';
import type { EntrantId } from '../../tournament/log.ts';
import { openGameOf, type Slot } from '../../tournament/pairing.ts';
import { holderOf, judgeComeback, mayComeBack } from '../../tournament/referee/entrants.ts';
import { type Entrant, entrantOf, perState, type Tournament } from '../../tournament/state.ts';
import type { Follow } from '../ledger/long-poll.ts';
import type { Duties, Entrants } from '../matches/seat-of.ts';
import type { TournamentRunner } from './runner.ts';
import type { TournamentLedger } from './tournament-ledger.ts';

const liveMatchesOf = perState(({ pairings }) => {
  const byEntrant = new Map<Slot, string>();
  for (const pairing of pairings.filter(openGameOf)) {
    for (const slot of pairing.slots) byEntrant.set(slot, openGameOf(pairing)!.match);
  }
  return byEntrant;
});

/** Changes only when something happens that this entrant must hear of at once. Cheap to ask. */
export function situationOf(tournament: Tournament, id: EntrantId): string {
  const { tokenHash, out, present } = entrantOf(tournament, id);
  return [tournament.state, tokenHash, out, present, liveMatchesOf(tournament).get(id)].join();
}

/** The tournament holds the tokens. A live match has copies, which a reissue replaces. */
export class TournamentEntrants implements Entrants {
  readonly #ledger: TournamentLedger;
  readonly #runner: TournamentRunner;

  constructor(ledger: TournamentLedger, runner: TournamentRunner) {
    this.#ledger = ledger;
    this.#runner = runner;
  }

  async seatOf(match: Match, tokenHash: string): Promise<Seat | undefined> {
    const seat = SEATS.find((each) => match.players[each].tokenHash === tokenHash);
    if (seat !== undefined && !isOver(match)) return seat;
    const tournament = await this.#ledger.read(match.setup.tournament!.id);
    return tournament.ok ? seatIn(tournament.value, match, tokenHash) : undefined;
  }

  async onReissue(match: Match, tokenHash: string, listener: () => void): Promise<() => void> {
    const { id } = match.setup.tournament!;
    const check = (tournament: Tournament): void => {
      if (seatIn(tournament, match, tokenHash) === undefined) listener();
    };
    const unwatch = this.#ledger.watch(id, check);
    try {
      // It may have been replaced already, in the tournament and not yet in the match.
      const read = await this.#ledger.read(id);
      if (read.ok) check(read.value);
      return unwatch;
    } catch (error) {
      unwatch();
      throw error;
    }
  }

  async duties(id: string, tokenHash: string, follow: Follow): Promise<Duties | undefined> {
    // Waking every waiting bot at every result would cost the square of the field.
    const watch = (_: string, wake: () => void): (() => void) => {
      let entrant: EntrantId | undefined;
      let seen: string | undefined;
      return this.#ledger.watch(
        id,
        (tournament) => {
          entrant ??= holderOf(tournament, tokenHash)?.id;
          const situation = entrant && situationOf(tournament, entrant);
          if (situation === undefined || situation !== seen) wake();
          seen = situation;
        },
        wake,
      );
    };
    const heard = follow({ watch, peek: () => this.#ledger.peek(id) }, id);
    const tournament = heard ? ok(heard) : await this.#ledger.read(id);
    if (!tournament.ok) return undefined;
    const entrant = holderOf(tournament.value, tokenHash);
    if (!entrant) return undefined;
    const latest = await this.#greet(tournament.value, entrant);
    const match = liveMatchesOf(latest).get(entrant.id);
    return { matches: match ? [match] : [], done: latest.state === 'over' };
  }

  /** A program that asks for its turns is there. If it missed a game by starting late, it is back. */
  async #greet(tournament: Tournament, entrant: Entrant): Promise<Tournament> {
    this.#runner.notePresence(tournament, entrant.id, true);
    if (entrant.absence !== 'never-came' || !mayComeBack(tournament, entrant)) return tournament;
    const back = await this.#runner.rule(tournament.setup.id, async (latest, { at }) =>
      judgeComeback(
        latest,
        entrantOf(latest, entrant.id),
        await this.#runner.untouchedIn(latest),
        at,
      ),
    );
    return back.ok ? back.value : tournament;
  }
}

function seatIn(tournament: Tournament, { players }: Match, tokenHash: string): Seat | undefined {
  const entrantAt = (seat: Seat): EntrantId => players[seat].entrant as EntrantId;
  return SEATS.find((seat) => entrantOf(tournament, entrantAt(seat))?.tokenHash === tokenHash);
}
