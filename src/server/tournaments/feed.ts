import type { Tournament } from '../../tournament/state.ts';
import {
  type TournamentView,
  type TournamentViewer,
  viewTournament,
} from '../../tournament/view.ts';
import { now } from '../time.ts';
import { situationOf } from './entrants.ts';

/** A view grows with the field, and so does the number of entrants who are sent it. */
function gapMs(entrants: number, forEntrant: boolean): number {
  return forEntrant ? Math.min(entrants ** 2 / 3, 30_000) : Math.min(entrants * 10, 5000);
}

/**
 * Sends one watcher its views. A whole room shares one Wi-Fi, so the larger the field, the longer
 * other people's news is gathered. An entrant's own never waits.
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
    const wait = this.#sentAt + gapMs(tournament.entrants.length, isEntrant) - now();
    this.#held = () => {
      this.stop();
      this.#sentAt = now();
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
