import type { TournamentView } from '../tournament/view.ts';
import type { Card, Cards, CreatedTournament, DeskView } from '../wire/tournament-answers.ts';
import type { Addition, ResultsQuery, RunAgain } from '../wire/tournament-requests.ts';
import { type Connection, call } from './connection.ts';

/** What an organiser's token can do to its tournament. */
export class Desk {
  readonly #connection: Connection;
  readonly #path: string;

  constructor(connection: Connection, id: string) {
    this.#connection = connection;
    this.#path = tournamentPath(id);
  }

  /** Who is holding things up, and what can still be changed. */
  view(): Promise<DeskView> {
    return call(this.#connection, 'GET', `${this.#path}/desk`);
  }

  /** The entrants' tokens and the invite, as far as this organiser's token made them. */
  cards(): Promise<Cards> {
    return call(this.#connection, 'GET', `${this.#path}/cards`);
  }

  start(): Promise<TournamentView> {
    return this.#post('start');
  }

  pause(): Promise<TournamentView> {
    return this.#post('pause');
  }

  resume(): Promise<TournamentView> {
    return this.#post('resume');
  }

  /** Opening makes an invite, unless the present one is this organiser's own. */
  setJoining(open: boolean): Promise<Cards> {
    return this.#post('joining', { open });
  }

  add(entrant: Addition): Promise<Card> {
    return this.#post('entrants', entrant);
  }

  rename(entrant: string, name: string): Promise<TournamentView> {
    return this.#post('rename', { entrant, name });
  }

  withdraw(entrant: string): Promise<TournamentView> {
    return this.#post('withdraw', { entrant });
  }

  /** Before the start, or in a Swiss or timed event: they are not paired until they are back. */
  markAbsent(entrant: string): Promise<TournamentView> {
    return this.#post('mark-absent', { entrant });
  }

  /** Undoes a withdrawal or an absence. */
  reinstate(entrant: string): Promise<TournamentView> {
    return this.#post('reinstate', { entrant });
  }

  /** The old token stops working. */
  reissue(entrant: string): Promise<Card> {
    return this.#post('reissue', { entrant });
  }

  /** At manual pace. `rules` override the tournament's for this pairing. */
  startPairing(pairing: string, rules?: object): Promise<TournamentView> {
    return this.#post(`pairings/${encodeURIComponent(pairing)}/start`, { rules });
  }

  award(pairing: string, winner: string): Promise<TournamentView> {
    return this.#post('award', { pairing, winner });
  }

  correct(pairing: string, winner: string): Promise<TournamentView> {
    return this.#post('correct', { pairing, winner });
  }

  /** Takes back an award or a missed game, so that the pairing is played. */
  replay(pairing: string): Promise<TournamentView> {
    return this.#post('replay', { pairing });
  }

  /** A new tournament like this finished one, in which all tokens go on working. */
  runAgain(changes: RunAgain = {}): Promise<CreatedTournament> {
    return this.#post('again', changes);
  }

  /** Deletes the tournament with its matches, for good. */
  async delete(): Promise<void> {
    await call(this.#connection, 'DELETE', this.#path);
  }

  #post<Answer>(action: string, body?: object): Promise<Answer> {
    return call(this.#connection, 'POST', `${this.#path}/${action}`, { body });
  }
}

export function tournamentPath(id: string): string {
  return `/tournaments/${encodeURIComponent(id)}`;
}

/** Where on its server a tournament's results download from. It needs no token. */
export function resultsPath(id: string, query: ResultsQuery = {}): string {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  return `/api/v1${tournamentPath(id)}/results.csv${search.size > 0 ? `?${search}` : ''}`;
}
