import { entrantOf, perState, type Tournament } from '../../tournament/state.ts';
import {
  ownViewOf,
  revisionShown,
  sharedViewOf,
  type TournamentViewer,
} from '../../tournament/view.ts';
import { writeSharedChange } from '../../wire/tournament-changes.ts';
import type { Watcher } from '../ledger/subject.ts';
import { now } from '../time.ts';
import { situationOf } from './entrants.ts';
import type { TournamentLedger } from './tournament-ledger.ts';

const GATHER_MS_PER_ENTRANT = 10;
const GATHER_MS_AT_MOST = 5000;

export interface Page {
  readonly watcher: Watcher;
  readonly tokenHash: string;
}

/** What a page was last sent. */
interface Sent {
  readonly viewer: TournamentViewer;
  readonly tournament: Tournament;
  readonly situation: string;
}

const wholeTextOf = perState((tournament) => JSON.stringify(sharedViewOf(tournament)));

/**
 * Sends one tournament's changes to all its open pages. A whole room shares one Wi-Fi, so the
 * larger the field, the longer other people's results are gathered. An entrant's own news, the
 * organiser's rulings and the desk's list of entrants never wait.
 */
export class TournamentFeed {
  readonly #pages = new Map<Page, Sent | undefined>();
  readonly #unwatch: () => void;
  #latest: Tournament | undefined;
  /** The change to the latest state from each that a page still has. */
  #changes = new Map<Tournament, string>();
  #allSentAt = Number.NEGATIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;

  constructor(ledger: Pick<TournamentLedger, 'watch'>, id: string) {
    this.#unwatch = ledger.watch(
      id,
      (tournament) => this.#offer(tournament),
      (why) => {
        for (const { watcher } of [...this.#pages.keys()]) watcher.end(why);
      },
    );
  }

  /** A page enters before the tournament is read for it, so that no change slips between. */
  enter(page: Page): void {
    this.#pages.set(page, undefined);
  }

  show(page: Page, viewer: TournamentViewer, read: Tournament): void {
    this.#offer(read);
    this.#send(page, viewer);
  }

  /** True if that was the last page, and the feed has ended. */
  leave(page: Page): boolean {
    this.#pages.delete(page);
    if (this.#pages.size > 0) return false;
    clearTimeout(this.#timer);
    this.#unwatch();
    return true;
  }

  #offer(tournament: Tournament): void {
    const before = this.#latest;
    if (before && revisionShown(tournament) <= revisionShown(before)) return;
    this.#latest = tournament;
    this.#changes = new Map();
    if (!before) return;
    const gather = Math.min(tournament.entrants.length * GATHER_MS_PER_ENTRANT, GATHER_MS_AT_MOST);
    const wait = this.#allSentAt + gather - now();
    if (wait <= 0 || headlineOf(tournament) !== headlineOf(before)) {
      this.#sendToAll();
      return;
    }
    this.#timer ??= setTimeout(() => this.#sendToAll(), wait);
    this.#sendTo(({ viewer, situation }) => situation !== situationFor(tournament, viewer));
  }

  #sendToAll(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#allSentAt = now();
    this.#sendTo(({ tournament }) => tournament !== this.#latest);
  }

  #sendTo(isDue: (sent: Sent) => boolean): void {
    for (const [page, sent] of this.#pages) if (sent && isDue(sent)) this.#send(page, sent.viewer);
  }

  #send(page: Page, formerly: TournamentViewer): void {
    const tournament = this.#latest!;
    const before = this.#pages.get(page)?.tournament;
    // Whoever holds a token that was replaced watches on as a spectator.
    const viewer = tokenHashOf(tournament, formerly) === page.tokenHash ? formerly : 'spectator';
    const own = JSON.stringify(ownViewOf(tournament, viewer, now()));
    this.#pages.set(page, { viewer, tournament, situation: situationFor(tournament, viewer) });
    if (before) {
      page.watcher.change(`{"shared":${this.#changeBetween(before, tournament)},"own":${own}}`);
    } else page.watcher.state(`${wholeTextOf(tournament).slice(0, -1)},${own.slice(1)}`);
  }

  #changeBetween(before: Tournament, latest: Tournament): string {
    const change =
      this.#changes.get(before) ?? writeSharedChange(sharedViewOf(before), sharedViewOf(latest));
    this.#changes.set(before, change);
    return change;
  }
}

/** Changes when something happens that everyone must hear of at once. */
function headlineOf({ state, ruledAt, organiserHash, successor }: Tournament): string {
  return [state, ruledAt, organiserHash, successor?.id].join();
}

function situationFor(tournament: Tournament, viewer: TournamentViewer): string {
  if (viewer === 'spectator') return '';
  if (viewer === 'organiser') return [tournament.entrants.length, tournament.inviteHash].join();
  return situationOf(tournament, viewer);
}

function tokenHashOf(tournament: Tournament, viewer: TournamentViewer): string | undefined {
  if (viewer === 'spectator') return undefined;
  return viewer === 'organiser'
    ? tournament.organiserHash
    : entrantOf(tournament, viewer).tokenHash;
}
