import { ok, type Refusal, type Result, refuse } from '../core/result.ts';
import type { Seat, Viewer } from '../core/seat.ts';
import type { MoveInput } from '../games/catalog.ts';
import { type SeenMatch, withChange } from '../match/change.ts';
import type { MatchView, PastMove } from '../match/view.ts';
import { matchPath } from './client.ts';
import { type Call, call, RegattaError } from './connection.ts';
import type { LiveSocket, Watching } from './live-socket.ts';
import { type MatchHandle, type MatchState, SEAT_NOT_HELD } from './match-handle.ts';
import { Observable } from './observable.ts';
import { inTime, isPassing, untilAnswered } from './retries.ts';

export interface RemoteOptions {
  /** The server's address, such as `http://127.0.0.1:3000`. */
  readonly url: string;
  readonly live: LiveSocket;
  readonly id: string;
  /** One for each seat that is played from here. With none, it watches as a spectator. */
  readonly tokens: readonly string[];
}

/** One token's hold on the match. */
interface Side {
  readonly token: string | undefined;
  seen?: SeenMatch;
  watching?: Watching;
}

// Short, because a browser has only six connections to a server for all its tabs.
const POLL_SECONDS = 3;

const UNANSWERED = refuse('unanswered', 'The server cannot be reached.');

/** A match on a server. It uses the live socket while that is open, and HTTP while it is not. */
export class RemoteHandle implements MatchHandle {
  readonly id: string;
  readonly state: MatchHandle['state'];
  readonly subscribe: MatchHandle['subscribe'];
  readonly #url: string;
  readonly #live: LiveSocket;
  readonly #sides: readonly Side[];
  readonly #state: Observable<MatchState>;
  #lastRequest: Promise<unknown> = Promise.resolve();
  #polling: AbortController | undefined;

  constructor({ url, live, id, tokens }: RemoteOptions) {
    this.id = id;
    this.#url = url;
    this.#live = live;
    this.#sides = (tokens.length > 0 ? tokens : [undefined]).map((token) => ({ token }));
    this.#state = new Observable<MatchState>(
      { seen: [], held: [], at: 0, connection: 'connecting', problem: undefined },
      (unobserved) => this.#follow(unobserved),
    );
    this.state = this.#state.get;
    this.subscribe = this.#state.subscribe;
  }

  viewAt(ply: number, viewer?: Viewer): Promise<Result<MatchView>> {
    const side = this.#sideOf(viewer) ?? this.#sides[0]!;
    return this.#resultOf(() => this.#call(side, 'GET', '', { query: { at: ply } }));
  }

  play(seat: Seat, move: MoveInput): Promise<Result<void>> {
    return this.#request(
      seat,
      (side, revision) =>
        side.watching?.move(move, revision) ?? this.#post(side, '/moves', { move, revision }),
    );
  }

  rewind(ply: number): Promise<Result<void>> {
    return this.#request(this.state().held[0], (side, revision) =>
      this.#post(side, '/rewind', { ply, revision }),
    );
  }

  resign(seat: Seat): Promise<Result<void>> {
    return this.#request(seat, (side) => this.#post(side, '/resign'));
  }

  rematch(): Promise<Result<void>> {
    return this.#request(this.state().held[0], async () => {
      for (const side of this.#sides) await this.#post(side, '/rematch');
    });
  }

  retry(): void {
    this.#state.update({ problem: undefined });
    this.#state.restart();
  }

  #follow(unobserved: AbortSignal): void {
    for (const side of this.#sides) {
      side.watching = this.#live.watch({
        subject: 'match',
        id: this.id,
        token: side.token,
        fold: withChange,
        onState: (seen: SeenMatch) => this.#accept(side, seen),
        onProblem: (problem) => this.#state.update({ problem }),
      });
    }
    const unsubscribe = this.#live.subscribe(() => this.#chooseTransport());
    this.#chooseTransport();
    unobserved.addEventListener('abort', () => {
      unsubscribe();
      this.#stopPolling();
      for (const side of this.#sides) side.watching?.stop();
    });
  }

  /** Some school networks let no WebSocket through, and the game must go on there too. */
  #chooseTransport(): void {
    const socket = this.#live.state();
    if (socket === 'live') {
      this.#stopPolling();
      this.#setConnection('live');
    } else if (socket === 'lost' && !this.#polling) {
      this.#polling = new AbortController();
      void this.#poll(this.#polling.signal);
    }
  }

  #stopPolling(): void {
    this.#polling?.abort();
    this.#polling = undefined;
  }

  async #poll(cancel: AbortSignal): Promise<void> {
    let after: number | undefined;
    const ask = async (): Promise<void> => {
      const query = { after, wait: POLL_SECONDS };
      const view = await this.#call<MatchView>(this.#sides[0]!, 'GET', '', { query }, cancel);
      await this.#catchUp(view.revision, cancel);
      this.#setConnection('polling');
      after = view.revision;
    };
    const onFailure = (): void => {
      this.#setConnection('lost');
      after = undefined;
    };
    try {
      while (!cancel.aborted) await untilAnswered(ask, { cancel, onFailure });
    } catch (error) {
      if (cancel.aborted) return;
      const { status, code, message: detail, values } = error as RegattaError;
      this.#state.update({ problem: { status, code, detail, values } });
    }
  }

  /** Fetches whatever the socket has not brought, until every side has reached one revision. */
  async #catchUp(revision: number, cancel?: AbortSignal): Promise<void> {
    for (;;) {
      const revisions = this.#sides.map(({ seen }) => seen?.view.revision ?? -1);
      const behind =
        this.#sides[revisions.findIndex((at) => at < Math.max(revision, ...revisions))];
      if (!behind) return;
      const [view, { moves }] = await Promise.all([
        this.#call<MatchView>(behind, 'GET', '', {}, cancel),
        this.#call<{ moves: PastMove[] }>(behind, 'GET', '/moves', {}, cancel),
      ]);
      // A move may have come between the two answers.
      if (moves.length === view.plies) this.#accept(behind, { view, moves });
    }
  }

  #accept(side: Side, latest: SeenMatch): void {
    const { revision } = latest.view;
    if (revision < (side.seen?.view.revision ?? 0)) return;
    side.seen = latest;
    // Two seats on one screen are shown only when both have heard of the same move.
    if (this.#sides.some(({ seen }) => seen?.view.revision !== revision)) return;
    const seen = this.#sides.map((each) => each.seen!);
    const held = seen.flatMap(({ view }) => view.you ?? []);
    this.#state.update({ seen, held, at: performance.now(), problem: undefined });
  }

  #setConnection(connection: MatchState['connection']): void {
    if (connection !== this.state().connection) this.#state.update({ connection });
  }

  #sideOf(viewer: Viewer | undefined): Side | undefined {
    return this.#sides.find(({ seen }) => seen && seen.view.you === viewer);
  }

  /** Requests go one at a time. Each names the revision that was seen, so a repeat does no harm. */
  async #request(
    seat: Seat | undefined,
    send: (side: Side, revision: number) => Promise<void>,
  ): Promise<Result<void>> {
    const side = this.#sideOf(seat);
    const revision = this.state().seen[0]?.view.revision;
    if (!side || revision === undefined) return SEAT_NOT_HELD;
    const answer = this.#lastRequest.then(() => this.#resultOf(() => send(side, revision)));
    this.#lastRequest = answer;
    return answer;
  }

  async #post(side: Side, path: string, body?: object): Promise<void> {
    const { revision } = await this.#call<MatchView>(side, 'POST', path, { body });
    await this.#catchUp(revision);
  }

  async #resultOf<T>(request: () => Promise<T>): Promise<Result<T>> {
    for (;;) {
      const cancel = this.#state.unobserved;
      try {
        return ok(await untilAnswered(request, { cancel }));
      } catch (error) {
        if (error instanceof RegattaError && !isPassing(error)) {
          // A later server may know more codes, which the app words in a general way.
          const { code, message: detail, values } = error;
          return { ok: false, code, detail, ...(values && { values }) } as Refusal;
        }
        // A new subscriber, or `retry`, has a signal of its own, and the request goes on under that.
        if (this.#state.unobserved.aborted) return UNANSWERED;
      }
    }
  }

  #call<Answer>(
    { token }: Side,
    method: 'GET' | 'POST',
    path: string,
    request: Call,
    cancel?: AbortSignal,
  ): Promise<Answer> {
    const connection = { url: this.#url, token };
    return inTime(
      (signal) => call(connection, method, matchPath(this.id) + path, { ...request, signal }),
      cancel,
    );
  }
}
