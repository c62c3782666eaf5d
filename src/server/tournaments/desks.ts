import { andThen, ok, type Result } from '../../core/result.ts';
import { clockOf, type Moment } from '../../match/clock.ts';
import { hasMoved, type Match, seatsToMove } from '../../match/match.ts';
import type { TimeAndChance } from '../../tournament/director.ts';
import { formats } from '../../tournament/formats/catalog.ts';
import { waitedIn } from '../../tournament/live-games.ts';
import type { Pairing } from '../../tournament/pairing.ts';
import {
  findEntrant,
  judgeAddition,
  judgeReinstatement,
  judgeReissue,
  judgeRename,
  judgeStepOut,
  judgeWithdrawal,
  refuseIfFull,
} from '../../tournament/referee/entrants.ts';
import {
  type Judgement,
  judgeJoining,
  judgePause,
  judgeStart,
  RUN_AGAIN,
  reopens,
} from '../../tournament/referee/event.ts';
import {
  findPairing,
  judgeAward,
  judgeCorrection,
  judgePairingStart,
  judgeReplay,
  refuseIfFinal,
} from '../../tournament/referee/pairings.ts';
import { type Entrant, nextEntrantId, type Tournament } from '../../tournament/state.ts';
import { omittedFrom, type TournamentView, viewTournament } from '../../tournament/view.ts';
import type { Card, Cards, DeskView, HoldUp } from '../../wire/tournament-answers.ts';
import type { Addition } from '../../wire/tournament-requests.ts';
import type { Heartbeat } from '../jobs/heartbeat.ts';
import type { Access } from '../ledger/subject.ts';
import { now } from '../time.ts';
import type { ComputerPool } from '../workers/computer-pool.ts';
import { Keys, refuseUnlessOrganiser } from './keys.ts';
import { type Judge, type TournamentRunner, untouchedAmong } from './runner.ts';

type Shown = Promise<Result<TournamentView>>;

type JudgeOf<Thing> = (
  thing: Thing,
  tournament: Tournament,
  given: TimeAndChance,
) => ReturnType<Judge>;

/** What an organiser can do. Each answer comes once the matches have heard of it too. */
export class TournamentDesks {
  readonly #runner: TournamentRunner;
  readonly #heartbeat: Heartbeat;
  readonly #pool: ComputerPool;

  constructor(runner: TournamentRunner, heartbeat: Heartbeat, pool: ComputerPool) {
    this.#pool = pool;
    this.#runner = runner;
    this.#heartbeat = heartbeat;
  }

  async view(access: Access): Promise<Result<DeskView>> {
    const read = await this.admit(access);
    if (!read.ok) return read;
    const tournament = read.value;
    const open = await this.#runner.openMatches(tournament);
    const untouched = untouchedAmong(open);
    // One moment for all, or equal waits would change places at every asking.
    const moment = this.#heartbeat.moment();
    const correctable = tournament.pairings
      .slice(omittedFrom(tournament))
      .filter((pairing) => !refuseIfFinal(tournament, pairing, untouched));
    const { entrants } = tournament;
    const { pairsPresent } = formats[tournament.setup.format];
    const isFollowed = await this.#runner.chains.isFollowed(tournament);
    const allows = (ruling: Judgement): boolean =>
      ruling.ok && !(isFollowed && reopens(tournament, ruling));
    return ok({
      holdUps: open
        .flatMap((match) => holdUpsIn(match, moment))
        .sort((a, b) => b.waitedMs - a.waitedMs || a.entrant.localeCompare(b.entrant)),
      correctable: idsOf(correctable),
      replayable: idsOf(
        correctable.filter((each) => allows(judgeReplay(tournament, each, untouched, 0))),
      ),
      reinstatable: idsOf(
        entrants.filter(
          (each) => each.out && allows(judgeReinstatement(tournament, each, untouched, 0)),
        ),
      ),
      checkedIn: idsOf(entrants.filter(({ checkedIn }) => checkedIn)),
      away: idsOf(
        pairsPresent ? entrants.filter((each) => !(each.present || each.computer || each.out)) : [],
      ),
      canAdd: !refuseIfFull(tournament),
    });
  }

  async cards(access: Access): Promise<Result<Cards>> {
    return cardsOf(access, await this.admit(access));
  }

  async setJoining(access: Access, open: boolean): Promise<Result<Cards>> {
    const changed = await this.#rule(access, (tournament, { at }) =>
      judgeJoining(
        tournament,
        open ? keysOf(access, tournament).inviteHashToOpen(tournament) : null,
        at,
      ),
    );
    return cardsOf(access, changed);
  }

  async add(access: Access, { key, ...wish }: Addition): Promise<Result<Card>> {
    let id = '';
    const added = await this.#rule(access, (tournament, { at }) => {
      const { entrants } = tournament;
      const namesakes = entrants.filter(({ computer }) => computer === wish.computer).length;
      const newcomer = keysOf(access, tournament).newcomer(
        wish,
        nextEntrantId(tournament),
        namesakes,
      );
      id = entrants.find((entrant) => key && entrant.key === key)?.id ?? nextEntrantId(tournament);
      return judgeAddition(tournament, { ...newcomer, key }, at);
    });
    return cardOf(access, added, id);
  }

  async reissue(access: Access, id: string): Promise<Result<Card>> {
    const judge = about(findEntrant, id, (entrant: Entrant, tournament, { at }) =>
      judgeReissue(
        entrant,
        keysOf(access, tournament).tokenHash(entrant.id, entrant.revoked.length + 1),
        at,
      ),
    );
    const allowed = await this.admit(access);
    if (!allowed.ok) return allowed;
    await this.#settleChain(access);
    const reissued = await this.#rule(access, judge);
    if (reissued.ok) await this.#settleChain(access);
    return cardOf(access, reissued, id);
  }

  start(access: Access): Shown {
    return this.#show(access, judgeStart);
  }

  setPaused(access: Access, paused: boolean): Shown {
    return this.#show(access, (tournament, { at }) => judgePause(tournament, paused, at));
  }

  rename(access: Access, id: string, name: string): Shown {
    return this.#onEntrant(access, id, (entrant, _, { at }) => judgeRename(entrant, name, at));
  }

  withdraw(access: Access, id: string): Shown {
    return this.#onEntrant(access, id, (entrant, tournament, { at }) =>
      judgeWithdrawal(tournament, entrant, at),
    );
  }

  markAbsent(access: Access, id: string): Shown {
    return this.#onEntrant(access, id, (entrant, tournament, { at }) =>
      judgeStepOut(tournament, entrant, at),
    );
  }

  reinstate(access: Access, id: string): Shown {
    return this.#onEntrant(access, id, async (entrant, tournament, { at }) =>
      judgeReinstatement(tournament, entrant, await this.#runner.untouchedIn(tournament), at),
    );
  }

  startPairing(access: Access, id: string, rules: object | undefined): Shown {
    return this.#onPairing(access, id, async (pairing, tournament, given) =>
      andThen(await this.#pool.overridden(tournament.setup.variant, rules), (variant) =>
        judgePairingStart(tournament, pairing, variant, given),
      ),
    );
  }

  award(access: Access, id: string, winner: string): Shown {
    return this.#onPairing(access, id, (pairing, _, { at }) => judgeAward(pairing, winner, at));
  }

  correct(access: Access, id: string, winner: string): Shown {
    return this.#onPairing(access, id, async (pairing, tournament, { at }) =>
      judgeCorrection(tournament, pairing, winner, await this.#runner.untouchedIn(tournament), at),
    );
  }

  replay(access: Access, id: string): Shown {
    return this.#onPairing(access, id, async (pairing, tournament, { at }) =>
      judgeReplay(tournament, pairing, await this.#runner.untouchedIn(tournament), at),
    );
  }

  /** Resolves once the live matches of the other events have heard of it too. */
  async #settleChain({ id }: Access): Promise<void> {
    for (const changed of await this.#runner.chains.settle(id)) {
      await this.#runner.rule(changed, () => ok([]));
    }
  }

  #onEntrant(access: Access, id: string, judge: JudgeOf<Entrant>): Shown {
    return this.#show(access, about(findEntrant, id, judge));
  }

  #onPairing(access: Access, id: string, judge: JudgeOf<Pairing>): Shown {
    return this.#show(access, about(findPairing, id, judge));
  }

  async #show(access: Access, judge: Judge): Shown {
    const ruled = await this.#rule(access, judge);
    return andThen(ruled, (tournament) => ok(viewTournament(tournament, 'organiser', now())));
  }

  #rule({ id, token }: Access, judge: Judge): Promise<Result<Tournament>> {
    return this.#runner.rule(id, async (tournament, given) => {
      const ruling = refuseUnlessOrganiser(tournament, token) ?? (await judge(tournament, given));
      // The cards lead to the later event, so nobody would come to a game in this one.
      const isLate =
        reopens(tournament, ruling) && (await this.#runner.chains.isFollowed(tournament));
      return isLate ? RUN_AGAIN : ruling;
    });
  }

  /** The tournament, for its organiser alone. */
  async admit({ id, token }: Access): Promise<Result<Tournament>> {
    const read = await this.#runner.read(id);
    return andThen(read, (tournament) => refuseUnlessOrganiser(tournament, token) ?? read);
  }
}

function about<Thing>(
  find: (tournament: Tournament, id: string) => Result<Thing>,
  id: string,
  judge: JudgeOf<Thing>,
): Judge {
  return (tournament, given) => {
    const found = find(tournament, id);
    return found.ok ? judge(found.value, tournament, given) : found;
  };
}

function keysOf({ token }: Access, { setup }: Tournament): Keys {
  return new Keys(token!, setup);
}

function cardsOf(access: Access, read: Result<Tournament>): Result<Cards> {
  return andThen(read, (tournament) => ok(keysOf(access, tournament).cards(tournament)));
}

function cardOf(access: Access, read: Result<Tournament>, id: string): Result<Card> {
  return andThen(read, (tournament) =>
    andThen(findEntrant(tournament, id), (entrant) => ok(keysOf(access, tournament).card(entrant))),
  );
}

function idsOf(things: readonly { readonly id: string }[]): string[] {
  return things.map(({ id }) => id);
}

function holdUpsIn(match: Match, moment: Moment): HoldUp[] {
  const { setup, players } = match;
  const clock = clockOf(match, moment);
  const people = seatsToMove({ ...match, paused: false }).filter((seat) => !players[seat].computer);
  return people.map((seat) => ({
    entrant: players[seat].entrant!,
    pairing: setup.tournament!.pairing,
    match: setup.id,
    waitedMs: waitedIn(match, moment),
    remainingMs: clock?.remainingMs ?? null,
    moved: hasMoved(match, seat),
  }));
}
