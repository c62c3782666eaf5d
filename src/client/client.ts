import type { MoveInput, Variant } from '../games/catalog.ts';
import type { FaultKind } from '../match/log.ts';
import type { MatchView, PastMove } from '../match/view.ts';
import type { Roster } from '../roster/roster.ts';
import type { TournamentView } from '../tournament/view.ts';
import type { CreatedMatch, Joined, Turns } from '../wire/match-answers.ts';
import type { Join, MatchQuery, NewMatch } from '../wire/match-requests.ts';
import type { RosterQuery } from '../wire/roster-schemas.ts';
import type { CreatedTournament, Entered } from '../wire/tournament-answers.ts';
import type {
  JoinTournament,
  NewTournament,
  TournamentQuery,
} from '../wire/tournament-requests.ts';
import { type Connection, call } from './connection.ts';
import { Desk, tournamentPath } from './tournament-desk.ts';

interface Abortable {
  readonly signal?: AbortSignal | undefined;
}

/** The state of a match that a move or a rewind was chosen in. Any `MatchView` will do. */
type Seen = Pick<MatchView, 'id' | 'revision'>;

/** The HTTP API, typed. Without a token it can create, join and watch. */
export class Client implements Connection {
  readonly url: string;
  readonly token: string | undefined;

  constructor(url: string, token?: string) {
    this.url = url;
    this.token = token;
  }

  /** A client of the same server that holds another token. */
  as(token: string | undefined): Client {
    return new Client(this.url, token);
  }

  presets(): Promise<Record<string, Variant>> {
    return call(this, 'GET', '/presets');
  }

  createMatch(body: NewMatch): Promise<CreatedMatch> {
    return call(this, 'POST', '/matches', { body });
  }

  join(id: string, body: Join): Promise<Joined> {
    return call(this, 'POST', `${matchPath(id)}/join`, { body });
  }

  match(id: string, { signal, ...query }: MatchQuery & Abortable = {}): Promise<MatchView> {
    return call(this, 'GET', matchPath(id), { query, signal });
  }

  async moves(id: string): Promise<PastMove[]> {
    return (await call<{ moves: PastMove[] }>(this, 'GET', `${matchPath(id)}/moves`)).moves;
  }

  /** Names the revision that was seen, so it is safe to call again after a lost answer. */
  move({ id, revision }: Seen, move: MoveInput, { signal }: Abortable = {}): Promise<MatchView> {
    return call(this, 'POST', `${matchPath(id)}/moves`, { body: { move, revision }, signal });
  }

  rewind({ id, revision }: Seen, ply: number): Promise<MatchView> {
    return call(this, 'POST', `${matchPath(id)}/rewind`, { body: { ply, revision } });
  }

  /** A bot that resigns for a fault names it, for the record. */
  resign(id: string, { fault }: { readonly fault?: FaultKind } = {}): Promise<MatchView> {
    return call(this, 'POST', `${matchPath(id)}/resign`, fault && { body: { fault } });
  }

  /** Offers a rematch, or accepts the other seat's offer. */
  rematch(id: string): Promise<MatchView> {
    return call(this, 'POST', `${matchPath(id)}/rematch`);
  }

  turns({ wait, signal }: { readonly wait?: number } & Abortable = {}): Promise<Turns> {
    return call(this, 'GET', '/turns', { query: { wait }, signal });
  }

  createTournament(body: NewTournament): Promise<CreatedTournament> {
    return call(this, 'POST', '/tournaments', { body });
  }

  joinTournament(id: string, body: JoinTournament): Promise<Entered> {
    return call(this, 'POST', `${tournamentPath(id)}/join`, { body });
  }

  tournament(
    id: string,
    { signal, ...query }: TournamentQuery & Abortable = {},
  ): Promise<TournamentView> {
    return call(this, 'GET', tournamentPath(id), { query, signal });
  }

  /** For an entrant, before the start or in a Swiss or timed event: no new pairing until `comeBack`. */
  stepOut(id: string): Promise<TournamentView> {
    return call(this, 'POST', `${tournamentPath(id)}/step-out`);
  }

  /** For an entrant who stepped out or missed a game. */
  comeBack(id: string): Promise<TournamentView> {
    return call(this, 'POST', `${tournamentPath(id)}/come-back`);
  }

  /** For a client that holds the organiser's token. */
  desk(id: string): Desk {
    return new Desk(this, id);
  }

  /** Reads the names in a text, CSV, TSV or xlsx file. Nothing is stored. */
  readRoster(file: Blob | Uint8Array, query: RosterQuery = {}): Promise<Roster> {
    return call(this, 'POST', '/rosters', { query, body: file });
  }
}

export function matchPath(id: string): string {
  return `/matches/${encodeURIComponent(id)}`;
}
