import { type Random, type Seed, seeded } from '../core/random.ts';
import { ok, type Result, unwrap } from '../core/result.ts';
import { bySeat, type Pair, type Seat, type Viewer } from '../core/seat.ts';
import { chooseVariant, isSolo, type MoveInput, type Variant } from '../games/catalog.ts';
import type { Entry } from './log.ts';
import { extendMatch, type Match, openMatch, type Status, statusOf } from './match.ts';
import { judgeResignation, judgeRewind, playMove, refuseIfNoSuchPly } from './referee.ts';
import { type MatchView, type PastMove, viewMatch, viewMoves } from './view.ts';

export interface LocalMatchOptions {
  readonly preset: string;
  /** Settings that override the preset's. */
  readonly rules?: Partial<Variant['rules']>;
  /** Decides random fleets, and who starts unless `first` is given. */
  readonly seed: Seed;
  readonly first?: Seat;
  readonly names?: Pair<string>;
  readonly id?: string;
}

/** A match played in process, by the same referee as on a server. It can always be rewound. */
export class LocalMatch {
  readonly #random: Random;
  #match: Match;

  /** Throws an error that names the cause if the rules are refused. */
  constructor({ preset, rules, seed, first, names, id = 'local' }: LocalMatchOptions) {
    // Every view holds these same rules, so a caller must not be able to change them.
    const variant: Variant = JSON.parse(
      JSON.stringify(unwrap(chooseVariant(preset, rules))),
      (_, value) => Object.freeze(value),
    );
    this.#random = seeded(seed);
    this.#match = openMatch({
      id,
      at: 0,
      variant,
      players: bySeat((seat) => ({ name: names?.[seat] ?? `Player ${seat + 1}` })),
      first: isSolo(variant) ? 0 : (first ?? (this.#random.below(2) as Seat)),
      rewind: true,
      secondsPerMove: null,
      tournament: null,
    });
  }

  get status(): Status {
    return statusOf(this.#match);
  }

  /** The match as the API would show it; with `ply`, as it was after that many moves. */
  view(viewer: Viewer, ply: number = this.#match.ply): MatchView {
    unwrap(refuseIfNoSuchPly(this.#match, ply) ?? ok(ply));
    return viewMatch(this.#match, viewer, undefined, ply);
  }

  moves(viewer: Viewer): PastMove[] {
    return viewMoves(this.#match, viewer);
  }

  /** A refused move changes nothing. */
  play(seat: Seat, move: MoveInput): Result<Status> {
    return this.#adopt(playMove(this.#match, { seat, at: 0 }, move, this.#random));
  }

  /** Goes back or forward. The next move drops whatever lay ahead. */
  rewind(ply: number): Result<Status> {
    return this.#record(judgeRewind(this.#match, { seat: 0, at: 0 }, ply));
  }

  resign(seat: Seat): Result<Status> {
    return this.#record(judgeResignation(this.#match, { seat, at: 0 }));
  }

  #record(entries: Result<Entry[]>): Result<Status> {
    return this.#adopt(entries.ok ? ok(extendMatch(this.#match, entries.value)) : entries);
  }

  #adopt(match: Result<Match>): Result<Status> {
    if (!match.ok) return match;
    this.#match = match.value;
    return ok(this.status);
  }
}
