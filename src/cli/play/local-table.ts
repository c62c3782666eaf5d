import { setTimeout as sleep } from 'node:timers/promises';
import { chooseMove } from '../../computer/choose-move.ts';
import type { Result } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import type { Move } from '../../games/catalog.ts';
import type { LocalMatch } from '../../match/local-match.ts';
import type { Level } from '../../match/log.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import type { Table } from './table.ts';

export interface Computer {
  readonly level: Level;
  readonly seed: string;
  /** Lets a person see one move before the next is made. */
  readonly pauseMs: number;
}

const COMPUTER_SEAT = 1;

/** A match in this process: against the computer, or without one, between two people. */
export class LocalTable implements Table {
  readonly title: string;
  readonly kind: Table['kind'];
  readonly #match: LocalMatch;
  readonly #computer: Computer | undefined;

  constructor(title: string, match: LocalMatch, computer?: Computer) {
    this.title = title;
    this.kind = computer ? 'computer' : 'shared';
    this.#match = match;
    this.#computer = computer;
  }

  /** Two people look at one screen, so it shows what a spectator would see. */
  get match(): MatchView {
    return this.#match.view(this.#computer ? 0 : 'spectator');
  }

  get moves(): PastMove[] {
    return this.#match.moves('spectator').slice(0, this.match.ply);
  }

  get mover(): Seat | undefined {
    const { status } = this.#match;
    if (status.state !== 'playing') return undefined;
    return this.#computer && status.toMove.includes(COMPUTER_SEAT) ? undefined : status.toMove[0];
  }

  async change(cancel: AbortSignal): Promise<void> {
    if (!this.#computer || this.mover !== undefined) return new Promise(() => {});
    const turn = this.#match.view(COMPUTER_SEAT);
    const placing = turn.game === 'battleship' && turn.view.phase === 'placing';
    await sleep(placing ? 0 : this.#computer.pauseMs, undefined, { signal: cancel });
    const played = this.#match.play(COMPUTER_SEAT, chooseMove(turn, this.#computer));
    if (!played.ok) throw new Error(played.detail);
  }

  async play(move: Move): Promise<Result<unknown>> {
    return this.#match.play(this.mover ?? 0, move);
  }

  async rewind(ply: number): Promise<Result<unknown>> {
    return this.#match.rewind(ply);
  }

  async resign(): Promise<void> {
    this.#match.resign(this.mover ?? 0);
  }
}
