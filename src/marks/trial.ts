import { markingOf } from '../computer/diagnose.ts';
import type { Marking } from '../computer/marking.ts';
import { type Random, type Seed, seeded } from '../core/random.ts';
import { ok, type Result, unwrap } from '../core/result.ts';
import { type MoveInput, type Turn, type Variant, variantOf } from '../games/catalog.ts';
import { extendMatch, gameOf, type Match, openMatch, statusOf } from '../match/match.ts';
import { judgeResignation, playMove } from '../match/referee.ts';
import { type MatchView, type PastMove, viewMatch, viewMoves } from '../match/view.ts';
import { deal } from './deal.ts';

/** What decides a trial. Nothing else does: neither the bot's name, nor any other bot. */
export interface Dealing {
  /** Whoever knows it, and the contents, knows every fleet. */
  readonly secret: Seed;
  /** The bot's source or a fingerprint of it, so that a changed bot meets other fleets. */
  readonly contents: string;
  /** Counted from 1. */
  readonly number: number;
}

/**
 * One of the games that make up a mark. The bot has seat 0 and starts. It reads an ordinary match
 * for two under the rules that it was written for, and places a fleet as usual, because many bots
 * begin a game afresh at that step. But in Battleship the other seat never fires.
 */
export class Trial {
  readonly #marking: Marking<Turn>;
  readonly #own: Random;
  readonly #replies: Seed;
  #match: Match;
  #turn: MatchView | undefined;
  #passes = 0;

  constructor(variant: Variant, { secret, contents, number }: Dealing) {
    const seedOf = (draw: string): Seed => deal(secret, 'trial', contents, number, draw);
    const hidden = seeded(seedOf('hidden'));
    this.#marking = markingOf(variant);
    this.#own = seeded(seedOf('own'));
    this.#replies = seedOf('replies');
    this.#match = openMatch({
      id: `mark-${number}`,
      at: 0,
      variant: variantOf(
        variant.game,
        this.#marking.vary?.(variant.rules, hidden) ?? variant.rules,
      ),
      players: [{ name: 'A' }, { name: 'B' }],
      first: 0,
      rewind: true,
      secondsPerMove: null,
      tournament: null,
    });
    const { placing } = gameOf(this.#match);
    if (placing) this.#answer(placing.draw(this.#match.state, 1, hidden));
    this.#turn = this.#nextTurn();
  }

  /** What the bot is to answer. Undefined once the trial has ended. */
  get turn(): MatchView | undefined {
    return this.#turn;
  }

  /** The moves that were made so far, by both seats. */
  get ply(): number {
    return this.#match.ply;
  }

  /** A refused move changes nothing. */
  play(move: MoveInput): Result<undefined> {
    const played = playMove(this.#match, { seat: 0, at: 0 }, move, this.#own);
    if (!played.ok) return played;
    this.#match = played.value;
    const status = statusOf(this.#match);
    if (status.state === 'playing' && !status.toMove.includes(0)) {
      const reply = this.#marking.reply?.(viewMatch(this.#match, 1), this.#replies);
      if (reply) this.#answer(reply);
      else this.#pass();
    }
    this.#turn = this.#nextTurn();
    if (this.#turn && this.#marking.isSpent?.(this.#turn)) this.resign();
    return ok(undefined);
  }

  /** For a fault, which gives the worst score. */
  resign(): void {
    const entries = unwrap(judgeResignation(this.#match, { seat: 0, at: 0 }));
    this.#match = extendMatch(this.#match, entries);
    this.#turn = undefined;
  }

  /** The whole game, once it has ended. */
  get ended(): { match: MatchView; moves: PastMove[]; score: number } {
    const match = viewMatch(this.#match, 0);
    const { status } = match;
    if (status.state !== 'over') throw new Error('The trial has not ended.');
    const score =
      status.winner === 0 ? this.#marking.score(match) : this.#marking.worst(match.rules);
    return { match, moves: viewMoves(this.#match, 0), score };
  }

  #answer(move: MoveInput): void {
    this.#match = unwrap(playMove(this.#match, { seat: 1, at: 0 }, move, this.#own));
  }

  #pass(): void {
    this.#match = { ...this.#match, state: this.#marking.pass!(this.#match.state) };
    this.#passes++;
  }

  /** A pass counts as a move here, for the bot that tells from `ply` how far the game has gone. */
  #nextTurn(): MatchView | undefined {
    const turn = viewMatch(this.#match, 0);
    if (turn.status.state === 'over') return undefined;
    const ply = turn.ply + this.#passes;
    return { ...turn, revision: ply, ply, plies: ply };
  }
}
