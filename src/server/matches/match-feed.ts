import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Viewer } from '../../core/seat.ts';
import { changesBetween, seeMatch } from '../../match/change.ts';
import type { Moment } from '../../match/clock.ts';
import { gameOf, type Match } from '../../match/match.ts';
import { Queues } from '../ledger/queues.ts';
import type { Watcher } from '../ledger/subject.ts';

/** As JSON: the changes, or else the whole state. */
type News = readonly string[] | string;

interface WrittenNews {
  readonly sinceRevision: number;
  readonly audience: Viewer | 'everyone';
  readonly news: News;
}

/** Tells the time as clocks should see it. */
interface Timekeeper {
  moment(): Moment;
}

// A match's watchers all hear of a commit in one go, so those who see the same share one text.
let shared: { readonly match: Match; readonly written: WrittenNews[] } | undefined;

// The whole of the longest match is 11 MB, so such states take turns, with other work in between.
const LONG_LINE = 1000;
const longStates = new Queues();

/** Keeps one watcher up with one match. */
export class MatchFeed {
  readonly #watcher: Watcher;
  readonly #time: Timekeeper;
  #viewer: Viewer | undefined;
  #latest: Match | undefined;
  /** While true, changes are left out: the whole state that is waiting will show them. */
  #queued = false;

  constructor(watcher: Watcher, time: Timekeeper) {
    this.#watcher = watcher;
    this.#time = time;
  }

  /** Sends the whole of the latest match offered, and from then on what this viewer may see. */
  showTo(viewer: Viewer): void {
    if (viewer === this.#viewer) return;
    this.#viewer = viewer;
    if (this.#latest!.line.length > LONG_LINE) this.#queueWhole();
    else this.#watcher.state(this.#whole(this.#latest!, viewer));
  }

  offer(match: Match): void {
    const before = this.#latest;
    if (before && before.log.length >= match.log.length) return;
    this.#latest = match;
    if (this.#viewer === undefined || this.#queued) return;
    const news = this.#sharedNews(before!, match, this.#viewer);
    if (news === undefined) this.#queueWhole();
    else if (typeof news === 'string') this.#watcher.state(news);
    else for (const change of news) this.#watcher.change(change);
  }

  stop(): void {
    this.#viewer = undefined;
  }

  /** Undefined if it has to be the whole of a long match. */
  #sharedNews(before: Match, match: Match, viewer: Viewer): News | undefined {
    if (shared?.match !== match) shared = { match, written: [] };
    const sinceRevision = before.log.length;
    const same = shared.written.find(
      (each) =>
        each.sinceRevision === sinceRevision &&
        (each.audience === viewer || each.audience === 'everyone'),
    );
    if (same) return same.news;
    const changes = changesBetween(before, match, viewer, this.#time.moment());
    if (!changes && match.line.length > LONG_LINE) return undefined;
    const news = changes?.map((change) => JSON.stringify(change)) ?? this.#whole(match, viewer);
    // A game that tells its own changes tells every viewer the same.
    const audience = changes && gameOf(match).changes ? 'everyone' : viewer;
    shared.written.push({ sinceRevision, audience, news });
    return news;
  }

  #queueWhole(): void {
    if (this.#queued) return;
    this.#queued = true;
    void longStates.run('', async () => {
      await nextTurn();
      this.#queued = false;
      if (this.#viewer !== undefined) this.#watcher.state(this.#whole(this.#latest!, this.#viewer));
    });
  }

  #whole(match: Match, viewer: Viewer): string {
    return JSON.stringify(seeMatch(match, viewer, this.#time.moment()));
  }
}
