import type { Moment } from '../../match/clock.ts';
import { newId } from '../ledger/secrets.ts';
import type { Store } from '../store/store.ts';
import { advanceTo } from '../time.ts';

export const BEAT_EVERY_MS = 1000;
const DOWNTIME_MS = 5000;

/** Notices when no server was running, so that the time is charged to nobody's clock. */
export class Heartbeat {
  readonly #store: Store;
  readonly #server = newId();
  #beatAt = 0;
  #restartedAt = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The time as clocks should see it. */
  moment(): Moment {
    const now = Date.now();
    // After a sleep or an outage no clock runs out, until a beat shows whether others kept watch.
    return { now, restartedAt: now - this.#beatAt > DOWNTIME_MS ? now : this.#restartedAt };
  }

  async beat(): Promise<void> {
    advanceTo(Date.now());
    const beats = await this.#store.readBeats();
    const now = Date.now();
    const silent = beats.filter(({ beatAt }) => now - beatAt > DOWNTIME_MS);
    const restartedAt =
      silent.length === beats.length ? now : Math.max(...beats.map((beat) => beat.restartedAt));
    await this.#store.writeBeat({ server: this.#server, beatAt: now, restartedAt });
    this.#beatAt = now;
    this.#restartedAt = restartedAt;
    const gone = silent.map(({ server }) => server).filter((server) => server !== this.#server);
    await this.#store.deleteBeats(gone);
  }

  /** If this was the last server, the next to start then knows that there was downtime. */
  leave(): Promise<void> {
    return this.#store.deleteBeats([this.#server]);
  }
}
