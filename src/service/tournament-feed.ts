import type { Tournament } from '../tournament/state.ts';
import { type TournamentView, type TournamentViewer, viewTournament } from '../tournament/view.ts';
import { situationOf } from './tournament-entrants.ts';

const GAP_MS_PER_ENTRANT = 10;
const LONGEST_GAP_MS = 5000;

/**
 * Sends one watcher its views. A larger field has larger views, more results and more watchers,
 * all on one Wi-Fi, so other people's news is gathered for longer. The watcher's own never waits.
 */
export class TournamentFeed {
  readonly #send: (view: TournamentView) => void;
  #sentAt = 0;
  #situation = '';
  #held: (() => void) | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(send: (view: TournamentView) => void) {
    this.#send = send;
  }

  offer(tournament: Tournament, viewer: TournamentViewer): void {
    const isEntrant = viewer !== 'spectator' && viewer !== 'organiser';
    const situation = isEntrant ? situationOf(tournament, viewer) : viewer + tournament.state;
    const gap = Math.min(tournament.entrants.length * GAP_MS_PER_ENTRANT, LONGEST_GAP_MS);
    const wait = this.#sentAt + gap - Date.now();
    this.#held = () => {
      this.stop();
      this.#sentAt = Date.now();
      this.#situation = situation;
      this.#send(viewTournament(tournament, viewer));
    };
    if (wait <= 0 || situation !== this.#situation) this.#held();
    else this.#timer ??= setTimeout(() => this.#held?.(), wait);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#held = undefined;
  }
}
