import type { Card, Cards, DeskView, HoldUp } from '../../client/tournament-answers.ts';
import type { NewEntrant } from '../../client/tournament-requests.ts';
import { andThen, ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { clockOf, type Moment } from '../../match/clock.ts';
import { hasMoved, type Match, seatsToMove } from '../../match/match.ts';
import { openMatchesOf } from '../../tournament/live-games.ts';
import * as referee from '../../tournament/referee.ts';
import { nextEntrantId, type Tournament } from '../../tournament/state.ts';
import { type TournamentView, viewTournament } from '../../tournament/view.ts';
import { hashToken } from '../ledger/secrets.ts';
import type { Access } from '../matches/matches.ts';
import { TOKEN_REQUIRED } from '../matches/seat-of.ts';
import { forEachMatch } from './for-each-match.ts';
import { cardOf, cardsOf, entrantToken, inviteOf, newcomerOf } from './keys.ts';
import type { Judge, RunnerParts, TournamentRunner } from './runner.ts';

const { findEntrant, findPairing } = referee;

const NOT_ORGANISER = refuse('wrong-token', "Only the organiser's token can do this.");

type Shown = Promise<Result<TournamentView>>;

/** What an organiser can do. Each answer comes once the live matches have heard of it too. */
export class TournamentDesks {
  readonly #parts: RunnerParts;
  readonly #runner: TournamentRunner;

  constructor(parts: RunnerParts, runner: TournamentRunner) {
    this.#parts = parts;
    this.#runner = runner;
  }

  async view(access: Access): Promise<Result<DeskView>> {
    const read = await this.#read(access);
    if (!read.ok) return read;
    const tournament = read.value;
    const holdUps = await this.#holdUps(tournament);
    return ok({
      holdUps: holdUps.sort(
        (a, b) => b.waitedMs - a.waitedMs || a.entrant.localeCompare(b.entrant),
      ),
      correctable: tournament.pairings
        .filter((pairing) => !referee.refuseIfFinal(tournament, pairing))
        .map(({ id }) => id),
      canAdd: referee.judgeAddition(tournament, { name: '' }, 0).ok,
    });
  }

  async cards(access: Access): Promise<Result<Cards>> {
    return andThen(await this.#read(access), (read) => ok(cardsOf(access.token!, read)));
  }

  async setJoining(access: Access, open: boolean): Promise<Result<Cards>> {
    const changed = await this.#update(access, (tournament, { at }) => {
      const { inviteHash, pastInvites } = tournament;
      const hashOf = (past: number): string => hashToken(inviteOf(access.token!, past));
      // An invite from before `regatta desk` cannot be shown, so opening replaces it.
      const isForeign = inviteHash !== null && inviteHash !== hashOf(pastInvites);
      const wanted = open ? hashOf(pastInvites + (isForeign ? 1 : 0)) : null;
      return referee.judgeJoining(tournament, wanted, at);
    });
    return andThen(changed, (tournament) => ok(cardsOf(access.token!, tournament)));
  }

  async add(access: Access, wish: NewEntrant): Promise<Result<Card>> {
    let index = 0;
    const added = await this.#update(access, (tournament, { at }) => {
      index = tournament.entrants.length;
      const token = entrantToken(access.token!, nextEntrantId(tournament), 0);
      const namesakes = tournament.entrants.filter(({ computer }) => computer === wish.computer);
      return referee.judgeAddition(tournament, newcomerOf(wish, token, namesakes.length), at);
    });
    return andThen(added, ({ entrants }) => ok(cardOf(access.token!, entrants[index]!)));
  }

  async reissue(access: Access, entrant: string): Promise<Result<Card>> {
    const reissued = await this.#update(access, (tournament, { at }) =>
      andThen(findEntrant(tournament, entrant), ({ id, computer, reissues }) => {
        if (computer) return refuse('entrant-is-computer', 'The computer needs no link.');
        const tokenHash = hashToken(entrantToken(access.token!, id, reissues + 1));
        return ok([{ type: 'reissue', at, entrant: id, tokenHash }]);
      }),
    );
    const found = andThen(reissued, (tournament) => findEntrant(tournament, entrant));
    return andThen(found, (holder) => ok(cardOf(access.token!, holder)));
  }

  start(access: Access): Shown {
    return this.#rule(access, referee.judgeStart);
  }

  setPaused(access: Access, paused: boolean): Shown {
    return this.#rule(access, (tournament, { at }) => referee.judgePause(tournament, paused, at));
  }

  rename(access: Access, entrant: string, name: string): Shown {
    return this.#rule(access, (tournament, { at }) =>
      andThen(findEntrant(tournament, entrant), (found) =>
        ok(found.name === name ? [] : [{ type: 'rename', at, entrant: found.id, name }]),
      ),
    );
  }

  withdraw(access: Access, entrant: string): Shown {
    return this.#rule(access, (tournament, { at }) =>
      andThen(findEntrant(tournament, entrant), (found) =>
        referee.judgeWithdrawal(tournament, found, at),
      ),
    );
  }

  startPairing(access: Access, pairing: string, rules: object | undefined): Shown {
    return this.#rule(access, (tournament, occasion) =>
      andThen(findPairing(tournament, pairing), (found) =>
        referee.judgePairingStart(tournament, found, rules, occasion),
      ),
    );
  }

  award(access: Access, pairing: string, winner: string): Shown {
    return this.#rule(access, (tournament, { at }) =>
      andThen(findPairing(tournament, pairing), (found) => referee.judgeAward(found, winner, at)),
    );
  }

  correct(access: Access, pairing: string, winner: string): Shown {
    return this.#rule(access, (tournament, { at }) =>
      andThen(findPairing(tournament, pairing), (found) =>
        referee.judgeCorrection(tournament, found, winner, at),
      ),
    );
  }

  async #rule(access: Access, judge: Judge): Shown {
    const ruled = await this.#update(access, judge);
    const latest = ruled.ok ? await this.#runner.passOnRulings(ruled.value) : ruled;
    return andThen(latest, (tournament) => ok(viewTournament(tournament, 'organiser')));
  }

  async #update({ id, token }: Access, judge: Judge): Promise<Result<Tournament>> {
    await this.#runner.caughtUp(id);
    return this.#runner.update(
      id,
      (tournament, occasion) => refuseStranger(tournament, token) ?? judge(tournament, occasion),
    );
  }

  async #read({ id, token }: Access): Promise<Result<Tournament>> {
    await this.#runner.caughtUp(id);
    const read = await this.#parts.tournaments.read(id);
    return andThen(read, (tournament) => refuseStranger(tournament, token) ?? read);
  }

  async #holdUps(tournament: Tournament): Promise<HoldUp[]> {
    const open: Match[] = [];
    await forEachMatch(openMatchesOf(tournament), this.#parts.log, async (id) => {
      const match = await this.#parts.matches.read(id);
      if (match.ok) open.push(match.value);
    });
    // One moment for all, or equal waits would change places at every asking.
    const moment = this.#parts.heartbeat.moment();
    return open.flatMap((match) => this.#holdUpsIn(match, moment));
  }

  #holdUpsIn(match: Match, moment: Moment): HoldUp[] {
    const { setup, players, line } = match;
    const clock = clockOf(match, moment);
    const people = seatsToMove({ ...match, paused: false }).filter((s) => !players[s].computer);
    return people.map((seat) => ({
      entrant: players[seat].entrant!,
      pairing: setup.tournament!.pairing,
      match: setup.id,
      waitedMs: clock?.spentMs ?? Math.max(0, moment.now - (line.at(-1) ?? setup).at),
      remainingMs: clock?.remainingMs ?? null,
      moved: hasMoved(match, seat),
    }));
  }
}

function refuseStranger(tournament: Tournament, token: string | undefined): Refusal | undefined {
  if (token === undefined) return TOKEN_REQUIRED;
  return hashToken(token) === tournament.organiserHash ? undefined : NOT_ORGANISER;
}
