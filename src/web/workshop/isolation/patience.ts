import {
  HOPELESS_TIMEOUTS,
  MAX_SILENT_STARTS,
  SECONDS_PER_MOVE,
  SECONDS_TO_START,
} from '../../../series/patience.ts';

/** Of the time limit: a move that takes less shows no sign of slowness. */
const QUICK = 0.02;
/** Of the time limit: the wait for a bot that seems to loop in every game. */
const HURRIED = 0.1;

export interface Limits {
  /** Multiplies the time limits, for a slow computer. */
  readonly slack?: number | undefined;
  /** Whether a wait may be cut short. The caller must then look at `hasMisjudged` after each game. */
  readonly mayHurry?: boolean | undefined;
}

/**
 * How long one bot is waited for. As in a league, it is given up if its first ten games all run
 * out. If it answers at once or else not at all, only the first two and the last of those ten are
 * waited out in full. Any sign that it is slow, or that it can finish a game, undoes that.
 */
export class Patience {
  readonly #slack: number;
  #seemsToLoop: boolean;
  #hasHurried = false;
  #hasAnswered = false;
  #games = 0;
  #runaways = 0;

  constructor({ slack = 1, mayHurry = false }: Limits = {}) {
    this.#slack = slack;
    this.#seemsToLoop = mayHurry;
  }

  /** A game was cut short that a league might have let it finish, so all must be played again. */
  get hasMisjudged(): boolean {
    return this.#hasHurried && !this.#seemsToLoop;
  }

  get isSpent(): boolean {
    const most = this.#hasAnswered ? HOPELESS_TIMEOUTS : MAX_SILENT_STARTS;
    return this.#runaways === this.#games && this.#games >= most;
  }

  secondsFor(isStart: boolean): number {
    if (isStart) return (SECONDS_PER_MOVE + SECONDS_TO_START) * this.#slack;
    return SECONDS_PER_MOVE * this.#slack * (this.#hurries ? HURRIED : 1);
  }

  /** With no time for a program's first answer, which includes its start. */
  answered(ms = 0): void {
    this.#hasAnswered = true;
    if (ms > QUICK * SECONDS_PER_MOVE * 1000 * this.#slack) this.#seemsToLoop = false;
  }

  gameEnded(by: 'timeout' | 'other-runaway' | undefined): void {
    if (by === 'timeout') this.#hasHurried ||= this.#hurries;
    else this.#seemsToLoop = false;
    if (by) this.#runaways++;
    this.#games++;
  }

  get #hurries(): boolean {
    return this.#seemsToLoop && this.#games >= 2 && this.#games < HOPELESS_TIMEOUTS - 1;
  }
}
