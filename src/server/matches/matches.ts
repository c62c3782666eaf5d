import type { CreatedMatch, Joined } from '../../client/match-answers.ts';
import type { Join, MatchQuery, NewMatch } from '../../client/match-requests.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Seat, Viewer } from '../../core/seat.ts';
import { seeMatch } from '../../match/change.ts';
import { timeoutOf } from '../../match/clock.ts';
import type { Entry } from '../../match/log.ts';
import { hasArrived, isOver, type Match, seatsToMove } from '../../match/match.ts';
import {
  judgeMove,
  judgeResignation,
  judgeRewind,
  MATCH_OVER,
  refuseIfNoSuchPly,
} from '../../match/referee.ts';
import { type MatchView, type PastMove, viewMatch, viewMoves } from '../../match/view.ts';
import type { Heartbeat } from '../jobs/heartbeat.ts';
import type { Decision } from '../ledger/ledger.ts';
import { longPoll } from '../ledger/long-poll.ts';
import { hashToken, newToken, secureRandom } from '../ledger/secrets.ts';
import type { Access, Watch, Watcher } from '../ledger/subject.ts';
import { decideJoin } from './invites.ts';
import type { MatchLedger } from './match-ledger.ts';
import { draftMatch, tokenLinks } from './new-match.ts';
import { decideRematch } from './rematch.ts';
import { type Entrants, seatOf } from './seat-of.ts';

export type { Access };

/** A match, and whose eyes it is for. */
export interface Sight {
  readonly match: Match;
  readonly viewer: Viewer;
}

/** What people and bots can do with a match. Everything that leaves here is a view. */
export class Matches {
  readonly #ledger: MatchLedger;
  readonly #heartbeat: Heartbeat;
  readonly #entrants: Entrants;

  constructor(ledger: MatchLedger, heartbeat: Heartbeat, entrants: Entrants) {
    this.#ledger = ledger;
    this.#heartbeat = heartbeat;
    this.#entrants = entrants;
  }

  async create(request: NewMatch): Promise<Result<CreatedMatch>> {
    const draft = draftMatch(request);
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
    signal: AbortSignal = AbortSignal.abort(),
  ): Promise<Result<MatchView>> {
    const sight = await longPoll(
      { seconds: after === undefined ? 0 : wait, signal },
      (follow) => {
        follow(this.#ledger, access.id);
        return this.#look(access);
      },
      ({ match }) => match.log.length > after!,
    );
    if (!sight.ok) return sight;
    const { match, viewer } = sight.value;
    return refuseIfNoSuchPly(match, at ?? match.ply) ?? ok(this.#view(match, viewer, at));
  }

  async moves(access: Access): Promise<Result<PastMove[]>> {
    const sight = await this.#look(access);
    return sight.ok ? ok(viewMoves(sight.value.match, sight.value.viewer)) : sight;
  }

  async watch(access: Access, watcher: Watcher): Promise<Result<Watch>> {
    const send = (match: Match, viewer: Viewer): void => {
      const see = watcher.takesChanges ? seeMatch : viewMatch;
      watcher.state(JSON.stringify(see(match, viewer, this.#heartbeat.moment())));
    };
    const move: Watch['move'] = (move, revision) => this.move(access, move, revision);
    let viewer: Viewer | undefined;
    let latest: Match | undefined;
    const stop = this.#ledger.watch(access.id, (match) => {
      latest = match;
      if (viewer !== undefined) send(match, viewer);
    });
    try {
      const sight = await this.#look(access);
      if (!sight.ok) return sight;
      viewer = sight.value.viewer;
      const { match } = sight.value;
      send(latest ?? match, viewer);
      if (viewer === 'spectator' || !match.setup.tournament) return ok({ stop, move });
      // Whoever holds a link that was replaced watches on as a spectator.
      const stopChecking = this.#entrants.onReissue(match, hashToken(access.token!), () => {
        if (viewer !== 'spectator') send(latest ?? match, 'spectator');
        viewer = 'spectator';
      });
      return ok({
        move,
        stop() {
          stop();
          stopChecking();
        },
      });
    } finally {
      if (viewer === undefined) stop();
    }
  }

  async move(access: Access, move: unknown, revision?: number): Promise<Result<MatchView>> {
    let late = false;
    const view = await this.#act(access, (match, seat) => {
      const moment = this.#heartbeat.moment();
      const entries = judgeMove(match, { seat, at: moment.now, revision }, move, secureRandom);
      // The sweep may not have come by yet, and a late move must not slip in ahead of it.
      const ending = entries.ok && entries.value.length > 0 && timeoutOf(match, moment);
      late = Boolean(ending);
      return ending ? ok({ entries: [{ type: 'end', at: moment.now, ...ending }] }) : only(entries);
    });
    return late && view.ok ? MATCH_OVER : view;
  }

  rewind(access: Access, ply: number, revision?: number): Promise<Result<MatchView>> {
    return this.#act(access, (match, seat) =>
      only(judgeRewind(match, { seat, at: Date.now(), revision }, ply)),
    );
  }

  resign(access: Access): Promise<Result<MatchView>> {
    return this.#act(access, (match, seat) =>
      only(judgeResignation(match, { seat, at: Date.now() })),
    );
  }

  rematch(access: Access): Promise<Result<MatchView>> {
    return this.#act(access, (match, seat) => decideRematch(this.#ledger, match, seat));
  }

  async #act(
    { id, token }: Access,
    decide: (match: Match, seat: Seat) => Result<Decision<Entry>>,
  ): Promise<Result<MatchView>> {
    let viewer: Viewer = 'spectator';
    const match = await this.#ledger.update(id, async (match) => {
      const seat = await seatOf(match, token, this.#entrants);
      if (!seat.ok) return seat;
      viewer = seat.value;
      return decide(match, seat.value);
    });
    return match.ok ? ok(this.#view(match.value, viewer)) : match;
  }

  async #look({ id, token }: Access): Promise<Result<Sight>> {
    const read = await this.#ledger.read(id);
    if (!read.ok) return read;
    if (token === undefined) return ok({ match: read.value, viewer: 'spectator' });
    const seat = await seatOf(read.value, token, this.#entrants);
    if (!seat.ok) return seat;
    const match = arrival(read.value, seat.value).length
      ? await this.#ledger.update(id, (match) => ok({ entries: arrival(match, seat.value) }))
      : read;
    return match.ok ? ok({ match: match.value, viewer: seat.value }) : match;
  }

  #view(match: Match, viewer: Viewer, ply?: number): MatchView {
    return viewMatch(match, viewer, this.#heartbeat.moment(), ply);
  }
}

/** A tournament player who waits for the first move has no other way to show that they came. */
function arrival(match: Match, seat: Seat): Entry[] {
  if (!match.setup.tournament?.noShowSeconds || isOver(match)) return [];
  const shown = hasArrived(match, seat) || seatsToMove(match).includes(seat);
  return shown ? [] : [{ type: 'arrive', at: Date.now(), seat }];
}

function only(entries: Result<Entry[]>): Result<Decision<Entry>> {
  return entries.ok ? ok({ entries: entries.value }) : entries;
}
