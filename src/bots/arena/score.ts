import { bySeat, type Pair, SEATS, type Seat } from '../../core/seat.ts';
import type { Lapse } from '../fault.ts';
import type { Contest, GameResult } from './contest.ts';
import { winningInterval } from './interval.ts';

interface ListedFault extends Lapse {
  readonly bot: Seat;
  readonly game: number;
  readonly stderr: string;
}

/** What `--json` prints. */
export interface Summary {
  readonly games: number;
  readonly wins: Pair<number>;
  readonly faults: readonly ListedFault[];
  /** Null when it is too close to call. */
  readonly stronger: Seat | null;
  /** For A's chance of winning a game that has a winner. */
  readonly interval: Pair<number>;
  readonly bots: Pair<{
    readonly command: string;
    readonly hitRate: number | null;
    readonly msPerMove: number | null;
  }>;
  readonly preset: string;
  readonly seed: string;
  readonly moves: number;
  readonly seconds: number;
}

/** Adds up games, in whatever order they end. */
export class Score {
  games = 0;
  readonly wins = bySeat(() => 0);
  readonly #efforts = bySeat(() => ({ shots: 0, hits: 0, timedMoves: 0, ms: 0 }));
  readonly #faults: ListedFault[] = [];
  readonly #began = performance.now();
  #moves = 0;

  get seconds(): number {
    return (performance.now() - this.#began) / 1000;
  }

  add({ game, winner, moves, fault, efforts }: GameResult): void {
    this.games++;
    this.#moves += moves;
    if (winner !== null) this.wins[winner]++;
    if (fault) {
      const { bot, reason, detail, stderr } = fault;
      this.#faults.push({ bot, reason, game, detail, stderr });
    }
    for (const seat of SEATS) {
      for (const count of ['shots', 'hits', 'timedMoves', 'ms'] as const) {
        this.#efforts[seat][count] += efforts[seat][count];
      }
    }
  }

  summary({ bots, preset, seed }: Contest): Summary {
    const interval = winningInterval(...this.wins);
    return {
      games: this.games,
      wins: this.wins,
      faults: this.#faults.toSorted((a, b) => a.game - b.game),
      stronger: interval[0] > 0.5 ? 0 : interval[1] < 0.5 ? 1 : null,
      interval,
      bots: bySeat((seat) => {
        const { shots, hits, timedMoves, ms } = this.#efforts[seat];
        return {
          command: bots[seat],
          hitRate: shots > 0 ? hits / shots : null,
          msPerMove: timedMoves > 0 ? ms / timedMoves : null,
        };
      }),
      preset,
      seed,
      moves: this.#moves,
      seconds: this.seconds,
    };
  }
}
