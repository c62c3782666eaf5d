import { ok, type Result, refuse } from '../../core/result.ts';
import type { Seat, Viewer } from '../../core/seat.ts';
import { timeoutOf } from '../../match/clock.ts';
import type { Entry, FaultKind } from '../../match/log.ts';
import { extendMatch, hasArrived, isOver, type Match, openMatch } from '../../match/match.ts';
import {
  judgeResignation,
  judgeRewind,
  MATCH_OVER,
  refuseIfNoSuchPly,
} from '../../match/referee.ts';
import {
  type MatchView,
  type PastMove,
  viewMatch,
  viewMatchJson,
  viewMoves,
} from '../../match/view.ts';
import type { CreatedMatch, Joined } from '../../wire/match-answers.ts';
import type { Join, MatchQuery, NewMatch } from '../../wire/match-requests.ts';
import type { Heartbeat } from '../jobs/heartbeat.ts';
import type { Decision } from '../ledger/ledger.ts';
import { longPoll } from '../ledger/long-poll.ts';
import { hashToken, newToken } from '../ledger/secrets.ts';
import type { Access, Watch, Watcher } from '../ledger/subject.ts';
import { now } from '../time.ts';
import type { ComputerPool } from '../workers/computer-pool.ts';
import { decideMove } from './decide-move.ts';
import { decideJoin } from './invites.ts';
import { MatchFeed } from './match-feed.ts';
import type { MatchLedger } from './match-ledger.ts';
import { draftMatch, tokenLinks } from './new-match.ts';
import { decideRematch } from './rematch.ts';
import { type Entrants, seatOf } from './seat-of.ts';

export type { Access };

/** A match, and whose eyes it is for. */
export interface ViewedMatch {
  readonly match: Match;
  readonly viewer: Viewer;
}

/** A `MatchView`, as JSON. */
export type ViewJson = string;

type Decided = Result<Decision<Entry, Match>>;

/** What people and bots can do with a match. */
export class Matches {
  readonly #ledger: MatchLedger;
  readonly #heartbeat: Heartbeat;
  readonly #entrants: Entrants;
  readonly #pool: ComputerPool;

  constructor(ledger: MatchLedger, heartbeat: Heartbeat, entrants: Entrants, pool: ComputerPool) {
    this.#pool = pool;
    this.#ledger = ledger;
    this.#heartbeat = heartbeat;
    this.#entrants = entrants;
  }

  async create(request: NewMatch): Promise<Result<CreatedMatch>> {
    const variant = await this.#pool.chooseVariant(request.preset, request.rules);
    const draft = variant.ok ? draftMatch(request, variant.value) : variant;
    if (!draft.ok) return draft;
    const { setup, seats } = draft.value;
    await this.#ledger.create(setup, tokenLinks(setup));
    return ok({ id: setup.id, seats });
  }

  async join(id: string, { token = newToken(), ...join }: Join): Promise<Result<Joined>> {
    const match = await this.#ledger.update(id, (match) => decideJoin(match, { ...join, token }));
    const seat = match.ok ? await seatOf(match.value, token, this.#entrants) : match;
    return seat.ok ? ok({ seat: seat.value, token }) : seat;
  }

  async show(
    access: Access,
    { at, after, wait = 0 }: MatchQuery = {},
    cutShort?: Promise<void>,
  ): Promise<Result<ViewJson>> {
    const viewed = await longPoll(
      { seconds: after === undefined ? 0 : wait, cutShort },
      (follow) => this.look(access, follow(this.#ledger, access.id)),
      ({ match }) => match.log.length > after!,
    );
    if (!viewed.ok) return viewed;
    const { match } = viewed.value;
    return refuseIfNoSuchPly(match, at ?? match.ply) ?? ok(this.view(viewed.value, at));
  }

  async moves(access: Access): Promise<Result<PastMove[]>> {
    const viewed = await this.look(access);
    return viewed.ok ? ok(viewMoves(viewed.value.match, viewed.value.viewer)) : viewed;
  }

  async ending(
    access: Access,
    revision: number,
  ): Promise<Result<{ match: MatchView; moves: PastMove[] }>> {
    const viewed = await this.look(access);
    if (!viewed.ok) return viewed;
    const {
      match: { setup, log },
      viewer,
    } = viewed.value;
    const match = extendMatch(openMatch(setup), log.slice(0, revision));
    if (revision > log.length || !isOver(match)) {
      return refuse('not-found', `The game had not ended at revision ${revision}.`, {
        cause: 'ending',
      });
    }
    return ok({ match: viewMatch(match, viewer), moves: viewMoves(match, viewer) });
  }

  async watch(access: Access, watcher: Watcher): Promise<Result<Watch>> {
    const feed = new MatchFeed(watcher, this.#heartbeat);
    const unwatch = this.#ledger.watch(access.id, (match) => feed.offer(match), watcher.end);
    let watch: Watch | undefined;
    try {
      const viewed = await this.look(access);
      if (!viewed.ok) return viewed;
      let { match, viewer } = viewed.value;
      feed.offer(match);
      // Only a tournament can replace a token. Whoever holds the old one watches on as a spectator.
      const stopChecking =
        viewer !== 'spectator' && match.setup.tournament
          ? await this.#entrants.onReissue(match, hashToken(access.token!), () => {
              viewer = 'spectator';
              feed.showTo(viewer);
            })
          : undefined;
      feed.showTo(viewer);
      // A socket shows its token once, and from then on its seat is known.
      const seat = viewer === 'spectator' || stopChecking ? undefined : viewer;
      const { id } = match.setup;
      watch = {
        move: (move, revision) =>
          seat === undefined
            ? this.#move(access, move, revision)
            : this.#ledger.update(id, (match) => this.#decideMove(match, seat, move, revision)),
        stop() {
          unwatch();
          feed.stop();
          stopChecking?.();
        },
      };
      return ok(watch);
    } finally {
      if (!watch) unwatch();
    }
  }

  async move(access: Access, move: unknown, revision?: number): Promise<Result<ViewJson>> {
    return this.#answer(await this.#move(access, move, revision));
  }

  async rewind(access: Access, ply: number, revision?: number): Promise<Result<ViewJson>> {
    return this.#answer(
      await this.#act(access, (match, seat) =>
        only(judgeRewind(match, { seat, at: now(), revision }, ply)),
      ),
    );
  }

  async resign(access: Access, fault?: FaultKind): Promise<Result<ViewJson>> {
    return this.#answer(
      await this.#act(access, (match, seat) =>
        only(judgeResignation(match, { seat, at: now() }, fault)),
      ),
    );
  }

  async rematch(access: Access): Promise<Result<ViewJson>> {
    return this.#answer(
      await this.#act(access, (match, seat) => decideRematch(this.#ledger, match, seat)),
    );
  }

  /** Finds the token's viewer, and notes a tournament player's arrival. `heard` saves the reading. */
  async look({ id, token }: Access, heard?: Match): Promise<Result<ViewedMatch>> {
    const read = heard ? ok(heard) : await this.#ledger.read(id);
    if (!read.ok) return read;
    if (token === undefined) return ok({ match: read.value, viewer: 'spectator' });
    const seat = await seatOf(read.value, token, this.#entrants);
    if (!seat.ok) return seat;
    const match = arrival(read.value, seat.value).length
      ? await this.#ledger.update(id, (match) => ok({ entries: arrival(match, seat.value) }))
      : read;
    return match.ok ? ok({ match: match.value, viewer: seat.value }) : match;
  }

  view({ match, viewer }: ViewedMatch, ply?: number): ViewJson {
    return viewMatchJson(match, viewer, this.#heartbeat.moment(), ply);
  }

  #move(access: Access, move: unknown, revision?: number): Promise<Result<ViewedMatch>> {
    return this.#act(access, (match, seat) => this.#decideMove(match, seat, move, revision));
  }

  #decideMove(match: Match, seat: Seat, move: unknown, revision?: number): Promise<Decided> {
    const moment = this.#heartbeat.moment();
    const deciding = decideMove(match, { seat, at: moment.now, revision }, move, this.#pool);
    const ending = timeoutOf(match, moment);
    if (!ending) return deciding;
    // The sweep may not have come by yet, and a late move must not slip in ahead of it.
    return deciding.then((decision) =>
      decision.ok && decision.value.entries.length > 0
        ? ok({ entries: [{ type: 'end', at: moment.now, ...ending }], refusal: MATCH_OVER })
        : decision,
    );
  }

  async #act(
    { id, token }: Access,
    decide: (match: Match, seat: Seat) => Decided | Promise<Decided>,
  ): Promise<Result<ViewedMatch>> {
    let viewer: Viewer = 'spectator';
    const match = await this.#ledger.update(id, async (match) => {
      const seat = await seatOf(match, token, this.#entrants);
      if (!seat.ok) return seat;
      viewer = seat.value;
      return decide(match, seat.value);
    });
    return match.ok ? ok({ match: match.value, viewer }) : match;
  }

  #answer(viewed: Result<ViewedMatch>): Result<ViewJson> {
    return viewed.ok ? ok(this.view(viewed.value)) : viewed;
  }
}

/** Whoever opens a tournament's game is present, whether or not they move in time. */
function arrival(match: Match, seat: Seat): Entry[] {
  if (!match.setup.tournament?.noShowSeconds || isOver(match)) return [];
  return hasArrived(match, seat) ? [] : [{ type: 'arrive', at: now(), seat }];
}

function only(entries: Result<Entry[]>): Result<Decision<Entry>> {
  return entries.ok ? ok({ entries: entries.value }) : entries;
}
