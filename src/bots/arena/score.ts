import { bySeat, type Pair, SEATS } from '../../core/seat.ts';
import { winningInterval } from '../../marks/intervals.ts';
import type { FaultCause } from '../../series/fault.ts';
import { Form, MAX_REMEMBERED } from '../../series/form.ts';
import type { GameResult, Side } from '../../series/game.ts';
import type { Habit } from '../../wire/league.ts';

interface ListedFault extends FaultCause {
  readonly bot: Side;
  readonly game: number;
  readonly stderr: string;
}

/** What `--json` prints. */
export interface Summary {
  readonly games: number;
  /** Games that went just as an earlier one did. */
  readonly repeats: number;
  readonly wins: Pair<number>;
  readonly faults: readonly ListedFault[];
  /** Null when it is too close to call. */
  readonly stronger: Side | null;
  /** For A's chance of winning a game that has a winner. */
  readonly interval: Pair<number>;
  readonly bots: Pair<{
    readonly command: string;
    readonly hitRate: number | null;
    readonly msPerMove: number | null;
    readonly habits: readonly Habit[];
  }>;
  readonly preset: string;
  readonly seed: string;
  readonly moves: number;
  readonly seconds: number;
}

/** Adds up games, in whatever order they end. */
export class Score {
  readonly wins = bySeat(() => 0);
  readonly #forms = bySeat(() => new Form());
  readonly #faults: ListedFault[] = [];
  readonly #courses = new Set<number>();
  readonly #began = performance.now();
  #games = 0;
  #repeats = 0;
  #moves = 0;

  add({ game, winner, moves, course, fault, efforts }: GameResult): void {
    this.#games++;
    this.#moves += moves;
    if (winner !== null) this.wins[winner]++;
    for (const side of SEATS) this.#forms[side].add(game, efforts[side]);
    if (fault) {
      const { bot, reason, detail, stderr } = fault;
      this.#faults.push({ bot, reason, game, detail, stderr });
    } else if (this.#courses.has(course)) this.#repeats++;
    else if (this.#courses.size < MAX_REMEMBERED) this.#courses.add(course);
  }

  summary({ bots, preset, seed }: { bots: Pair<string>; preset: string; seed: string }): Summary {
    const interval = winningInterval(...this.wins, 1 - this.#repeats / (this.#games || 1));
    return {
      games: this.#games,
      repeats: this.#repeats,
      wins: this.wins,
      faults: this.#faults.toSorted((a, b) => a.game - b.game),
      stronger: interval[0] > 0.5 ? 0 : interval[1] < 0.5 ? 1 : null,
      interval,
      bots: bySeat((side) => {
        const { hitRate, msPerMove, habits } = this.#forms[side];
        return { command: bots[side], hitRate, msPerMove, habits };
      }),
      preset,
      seed,
      moves: this.#moves,
      seconds: (performance.now() - this.#began) / 1000,
    };
  }
}
