import {
  HOPELESS_TIMEOUTS,
  MAX_SILENT_STARTS,
  SECONDS_PER_MOVE,
  SECONDS_TO_START,
} from '../../../series/patience.ts';

/** How long one bot is waited for. As in a league, it is given up if its first ten games all run out. */
export class Patience {
  readonly #slack: number;
  #hasAnswered = false;
  #games = 0;
  #runaways = 0;

  /** `slack` multiplies the time limits, for a slow computer. */
  constructor(slack = 1) {
    this.#slack = slack;
  }

  get isSpent(): boolean {
    const most = this.#hasAnswered ? HOPELESS_TIMEOUTS : MAX_SILENT_STARTS;
    return this.#runaways === this.#games && this.#games >= most;
  }

  secondsFor(isStart: boolean): number {
    return (SECONDS_PER_MOVE + (isStart ? SECONDS_TO_START : 0)) * this.#slack;
  }

  answered(): void {
    this.#hasAnswered = true;
  }

  gameEnded(ranAway: boolean): void {
    if (ranAway) this.#runaways++;
    this.#games++;
  }
}
