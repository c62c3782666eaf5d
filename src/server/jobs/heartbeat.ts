import type { Delay, Moment } from '../../match/clock.ts';
import { newId } from '../ledger/secrets.ts';
import { NOTICEABLE_MS } from '../store/delays.ts';
import type { Beat, Store } from '../store/store.ts';
import { advanceTo, now } from '../time.ts';

export const BEAT_EVERY_MS = 250;
const BEAT_ALONE_EVERY_MS = 1000;
const WATCH_EVERY_MS = 100;
const DOWNTIME_MS = 5000;

/**
 * Keeps from players' clocks the time that is not theirs. Through their beats, the servers share:
 *
 * - The time. Each follows the latest of the servers' times and its system's clock. So time never
 *   goes back, and a leap forward counts as downtime.
 * - Downtime, when no server ran. The clocks that were running begin again. It is
 *   also a delay, for a countdown that goes on from where it stood.
 * - Delays, when one stood still or waited for the database. Clocks leave them out. A hung server
 *   cannot report its own, so time is charged only up to the last beat of every other server.
 */
export class Heartbeat {
  readonly #store: Store;
  readonly #server = newId();
  readonly #watch = setInterval(() => this.#noticeStandstill(), WATCH_EVERY_MS).unref();
  #awakeAt = now();
  #beatAt = 0;
  #restartedAt = 0;
  #others: readonly Beat[] = [];
  #beating: Promise<void> | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The time as clocks should see it. */
  moment(): Moment {
    const time = this.#noticeStandstill();
    return {
      now: time,
      // After a sleep or an outage no clock runs out, until a beat shows whether others kept watch.
      restartedAt: time - this.#beatAt > DOWNTIME_MS ? time : this.#restartedAt,
      delays: this.#store.delays.list(this.#others.map((beat) => silenceOf(beat, time))),
    };
  }

  /** Nobody waits for the beats of a lone server, and each costs a sync. */
  async beatIfDue(): Promise<void> {
    if (this.#others.length > 0 || now() - this.#beatAt >= BEAT_ALONE_EVERY_MS) await this.beat();
  }

  beat(): Promise<void> {
    this.#beating ??= this.#exchangeBeats().finally(() => {
      this.#beating = undefined;
    });
    return this.#beating;
  }

  /** If this was the last server, the next to start then knows that there was downtime. */
  async leave(): Promise<void> {
    clearInterval(this.#watch);
    await this.#beating?.catch(() => {});
    await this.#write({ stopped: true });
  }

  async #exchangeBeats(): Promise<void> {
    const beats = await this.#store.readBeats();
    await this.#keepTime(beats);
    const time = this.#noticeStandstill();
    const isRunning = ({ stopped, beatAt }: Beat): boolean =>
      !stopped && time - beatAt <= DOWNTIME_MS;
    this.#restartedAt = beats.some(isRunning)
      ? Math.max(this.#restartedAt, ...beats.map(({ restartedAt }) => restartedAt))
      : time;
    const downSince = Math.max(...beats.map(({ beatAt }) => beatAt));
    const wasDown = beats.length > 0 && !beats.some(isRunning) && downSince < time;

    const others = beats.filter(({ server }) => server !== this.#server);
    const gone = others.filter((beat) => !isRunning(beat));
    this.#store.delays.add([
      ...(wasDown ? [{ from: downSince, to: time }] : []),
      ...others.flatMap(({ delays }) => delays),
      ...gone.filter(({ stopped }) => !stopped).map((beat) => silenceOf(beat, time)),
    ]);
    this.#others = others.filter(isRunning);
    await this.#write({ stopped: false });
    await this.#store.deleteBeats(gone.map(({ server }) => server));
  }

  async #keepTime(beats: readonly Beat[]): Promise<void> {
    const starting = this.#beatAt === 0;
    // With no server and no clock running, a time that has got ahead of the system's can be dropped.
    const free =
      starting &&
      beats.every(({ stopped }) => stopped) &&
      (await this.#store.dueLogs(Number.MAX_SAFE_INTEGER)).length === 0;
    const leap = advanceTo(
      Math.max(Date.now(), ...(free ? [] : beats.map(({ beatAt }) => beatAt))),
    );
    if (starting) this.#awakeAt += leap;
    else if (leap > NOTICEABLE_MS) this.#restartedAt = now();
  }

  async #write({ stopped }: Pick<Beat, 'stopped'>): Promise<void> {
    const beatAt = this.#noticeStandstill();
    const restartedAt = this.#restartedAt;
    const delays = this.#store.delays.list().filter(({ to }) => to >= restartedAt);
    await this.#store.writeBeat({ server: this.#server, beatAt, restartedAt, delays, stopped });
    this.#beatAt = beatAt;
  }

  /** Returns the time. */
  #noticeStandstill(): number {
    const [from, to] = [this.#awakeAt, now()];
    if (to - from > WATCH_EVERY_MS + NOTICEABLE_MS) this.#store.delays.add([{ from, to }]);
    this.#awakeAt = to;
    return to;
  }
}

function silenceOf({ beatAt }: Beat, time: number): Delay {
  return { from: beatAt, to: Math.min(time, beatAt + DOWNTIME_MS) };
}
