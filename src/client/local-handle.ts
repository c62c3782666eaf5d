import { type Random, type Seed, seeded } from '../core/random.ts';
import { andThen, ok, type Result, unwrap } from '../core/result.ts';
import { bySeat, other, SEATS, type Seat, type Viewer } from '../core/seat.ts';
import type { Move, MoveInput } from '../games/catalog.ts';
import { type SeenMatch, seeMatch } from '../match/change.ts';
import { clockOf, type Moment, timeoutOf } from '../match/clock.ts';
import { memoryAfter, type Question, questionOf, secondChoice } from '../match/computer-seat.ts';
import type { Entry } from '../match/log.ts';
import { computerToMove, extendMatch, isOver, type Match } from '../match/match.ts';
import {
  judgeResignation,
  judgeRewind,
  MATCH_NOT_OVER,
  MATCH_OVER,
  playMove,
  type Request,
  refuseIfNoSuchPly,
} from '../match/referee.ts';
import { type MatchView, viewMatch } from '../match/view.ts';
import { type MatchHandle, type MatchState, SEAT_NOT_HELD } from './match-handle.ts';
import { Observable } from './observable.ts';
import { randomToken } from './random-token.ts';
import { pause } from './retries.ts';
import {
  loadMatch,
  type NewLocalMatch,
  newLocalMatch,
  type SavedMatch,
  saveMatch,
} from './saved-match.ts';

export interface LocalOptions {
  /** Chooses the computer's move. The signal aborts when the answer is not wanted any more. */
  readonly think?: ((question: Question, signal: AbortSignal) => Promise<Move>) | undefined;
  /** Hears of a new match and of every change. A rematch is a new match, with its own id. */
  readonly onSave?: ((saved: SavedMatch) => void) | undefined;
  /** Whose views `seen` holds: those of the seats held, unless given. */
  readonly viewers?: readonly Viewer[] | undefined;
  /** What `time()` last gave, so that the time used on the move in hand stays used. */
  readonly closedAt?: number | undefined;
  /** Decides random fleets. */
  readonly seed?: Seed | undefined;
}

/** A match played in this process, by the same referee as on a server. */
export class LocalHandle implements MatchHandle {
  readonly id: string;
  readonly state: MatchHandle['state'];
  readonly subscribe: MatchHandle['subscribe'];
  readonly #options: LocalOptions;
  readonly #random: Random;
  readonly #viewers: readonly Viewer[];
  readonly #state: Observable<MatchState>;
  #match: Match;
  /** What the time was when it last stood still, and since when it has run, by `performance.now()`. */
  #time: { readonly stood: number; readonly since?: number };

  static create(wish: NewLocalMatch, options: LocalOptions = {}): LocalHandle {
    const handle = new LocalHandle(newLocalMatch(wish), { seed: wish.seed, ...options });
    options.onSave?.(handle.save());
    return handle;
  }

  static load(saved: unknown, options: LocalOptions = {}): Result<LocalHandle> {
    return andThen(loadMatch(saved), (match) => ok(new LocalHandle(match, options)));
  }

  private constructor(match: Match, options: LocalOptions) {
    const held = SEATS.filter((seat) => !match.players[seat].computer);
    this.id = match.setup.id;
    this.#match = match;
    this.#options = options;
    this.#random = seeded(options.seed ?? randomToken(), 'fleets');
    this.#viewers = options.viewers ?? (held.length > 0 ? held : ['spectator']);
    this.#time = { stood: Math.max(options.closedAt ?? 0, (match.log.at(-1) ?? match.setup).at) };
    this.#state = new Observable<MatchState>(
      { ...this.#see(), held, connection: 'live', problem: undefined },
      (cancel) => {
        this.#runTime(cancel);
        void this.#attend(cancel);
      },
    );
    this.state = this.#state.get;
    this.subscribe = (listener) => {
      if (this.#state.unobserved.aborted && this.#match.setup.secondsPerMove !== null) {
        this.#state.update(this.#see());
      }
      return this.#state.subscribe(listener);
    };
  }

  save(): SavedMatch {
    return saveMatch(this.#match);
  }

  /**
   * The match's own time. It runs only while the match has a subscriber, so lying closed costs no
   * player anything, and neither does setting the system's clock.
   */
  time(): number {
    const { stood, since } = this.#time;
    return since === undefined ? stood : stood + performance.now() - since;
  }

  async viewAt(ply: number, viewer: Viewer = this.#viewers[0]!): Promise<Result<MatchView>> {
    const match = this.#match;
    return refuseIfNoSuchPly(match, ply) ?? ok(viewMatch(match, viewer, this.#moment(), ply));
  }

  async play(seat: Seat, move: MoveInput): Promise<Result<void>> {
    // A page in the background gets its timers late, and a late move must not slip in first.
    if (this.#endIfOutOfTime()) return MATCH_OVER;
    return this.state().held.includes(seat) ? this.#play(seat, move) : SEAT_NOT_HELD;
  }

  async rewind(ply: number): Promise<Result<void>> {
    return this.#act(this.state().held[0], (request) => judgeRewind(this.#match, request, ply));
  }

  async resign(seat: Seat): Promise<Result<void>> {
    return this.#act(seat, (request) => judgeResignation(this.#match, request));
  }

  async rematch(): Promise<Result<void>> {
    if (!isOver(this.#match)) return MATCH_NOT_OVER;
    if (this.#match.next !== null) return ok(undefined);
    const rematch = newLocalMatch(this.sequel());
    this.#options.onSave?.(saveMatch(rematch));
    return ok(this.#record([{ type: 'rematch', at: this.#moment().now, next: rematch.setup.id }]));
  }

  /** The game to follow this one: the start is swapped, and the computer keeps its memory. */
  sequel(): NewLocalMatch {
    const { setup } = this.#match;
    const players = bySeat((seat) => ({
      ...setup.players[seat],
      ...memoryAfter(this.#match, seat),
    }));
    return { ...setup, players, first: other(setup.first) };
  }

  holdClock(held: boolean): void {
    const moment = this.#moment();
    const clock = clockOf(this.#match, moment);
    if (!clock || held === this.#match.paused) return;
    const at = moment.now;
    this.#record([held ? { type: 'pause', at, spentMs: clock.spentMs } : { type: 'resume', at }]);
  }

  retry(): void {
    this.#state.update({ problem: undefined });
    this.#state.restart();
  }

  #play(seat: Seat, move: MoveInput): Result<void> {
    const played = playMove(this.#match, { seat, at: this.#moment().now }, move, this.#random);
    return andThen(played, (match) => ok(this.#adopt(match)));
  }

  #act(seat: Seat | undefined, judge: (request: Request) => Result<Entry[]>): Result<void> {
    if (seat === undefined || !this.state().held.includes(seat)) return SEAT_NOT_HELD;
    return andThen(judge({ seat, at: this.#moment().now }), (entries) => ok(this.#record(entries)));
  }

  #record(entries: readonly Entry[]): void {
    this.#adopt(extendMatch(this.#match, entries));
  }

  #adopt(match: Match): void {
    this.#match = match;
    this.#options.onSave?.(this.save());
    this.#state.update({ ...this.#see(), problem: undefined });
    this.#state.restart();
  }

  /** Does what nobody asks for in the present position: the computer's move, and the timeout. */
  async #attend(cancel: AbortSignal): Promise<void> {
    const seat = computerToMove(this.#match);
    if (seat !== undefined) void this.#playComputer(seat, cancel);
    for (;;) {
      const clock = clockOf(this.#match, this.#moment());
      if (!clock || this.#match.paused) return;
      await pause(clock.remainingMs, cancel);
      if (cancel.aborted || this.#endIfOutOfTime()) return;
    }
  }

  async #playComputer(seat: Seat, cancel: AbortSignal): Promise<void> {
    try {
      const move = await this.#options.think!(questionOf(this.#match, seat), cancel);
      if (cancel.aborted) return;
      const played = this.#play(seat, move);
      const instead = secondChoice(played);
      unwrap(instead ? this.#play(seat, instead) : played);
    } catch (error) {
      if (cancel.aborted) return;
      const detail = `The computer could not move: ${(error as Error).message}`;
      this.#state.update({ problem: { status: 500, code: 'computer-failed', detail } });
    }
  }

  #endIfOutOfTime(): boolean {
    const moment = this.#moment();
    const ending = !this.#state.unobserved.aborted && timeoutOf(this.#match, moment);
    if (!ending) return false;
    // Two at one screen place in turn, so while both have yet to, the time was seat 0's.
    const winner = ending.winner ?? 1;
    this.#record([{ type: 'end', at: moment.now, winner, reason: 'timeout' }]);
    return true;
  }

  #see(): { seen: SeenMatch[]; at: number } {
    const moment = this.#moment();
    const seen = this.#viewers.map((viewer) => seeMatch(this.#match, viewer, moment));
    return { seen, at: performance.now() };
  }

  #runTime(cancel: AbortSignal): void {
    this.#time = { stood: this.time(), since: performance.now() };
    cancel.addEventListener('abort', () => {
      this.#time = { stood: this.time() };
    });
  }

  #moment(): Moment {
    return { now: Math.round(this.time()), restartedAt: 0 };
  }
}
