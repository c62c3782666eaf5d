import { Client } from '../../client/client.ts';
import { RegattaError } from '../../client/connection.ts';
import { inTime, untilAnswered } from '../../client/retries.ts';
import type { FaultKind } from '../../match/log.ts';
import type { MatchView } from '../../match/view.ts';
import type { TournamentView } from '../../tournament/view.ts';
import type { Turns } from '../../wire/match-answers.ts';
import type { Link } from './link.ts';
import { savedToken } from './saved-token.ts';

export const WAIT_SECONDS = 10;
/** A connection can die in silence, so no answer is awaited for longer than this. */
const ANSWER_MS = (WAIT_SECONDS + 5) * 1000;
/** A server that has never answered is more likely mistyped than restarting. */
const FIRST_CONTACT_MS = 15_000;
const LONGEST_PAUSE_MS = 1000;

type Request<T> = (client: Client, signal: AbortSignal) => Promise<T>;

/** A place on a server, which outlasts lost connections and restarts. */
export class Session {
  readonly #report: (news: string) => void;
  #client: Client;
  #reached = false;

  private constructor(client: Client, report: (news: string) => void) {
    this.#client = client;
    this.#report = report;
  }

  /**
   * Accepts the link's invite, if it has one, and ends an entrant's absence.
   * `report` hears when the server goes and returns.
   */
  static async open(link: Link, name: string, report: (news: string) => void): Promise<Session> {
    const { server, kind, id, invite } = link;
    const session = new Session(new Client(server, link.token), report);
    if (invite !== undefined && link.token === undefined) {
      // A tournament's invite is for everyone, and one machine may enter under several names.
      const token = kind === 'match' ? savedToken(id, invite) : savedToken(id, invite, name);
      const join = kind === 'match' ? 'join' : 'joinTournament';
      await session.call<unknown>((client) => client[join](id, { invite, name, token }));
      session.#client = session.#client.as(token);
    }
    if (kind === 'tournament') await session.#comeBack(id);
    return session;
  }

  get token(): string | undefined {
    return this.#client.token;
  }

  turns(wait = WAIT_SECONDS): Promise<Turns> {
    return this.call((client, signal) => client.turns({ wait, signal }));
  }

  match(id: string): Promise<MatchView> {
    return this.call((client, signal) => client.match(id, { signal }));
  }

  /** The latest of the events that a link has been carried over to. */
  async tournament(id: string): Promise<TournamentView> {
    const view = await this.call((client, signal) => client.tournament(id, { signal }));
    const { you, successor } = view;
    return you?.role === 'entrant' && you.carriedOver ? this.tournament(successor!) : view;
  }

  async #comeBack(linked: string): Promise<void> {
    const { id, you } = await this.tournament(linked);
    if (you?.role !== 'entrant' || !you.canComeBack) return;
    await this.#unlessTooLate((client) => client.comeBack(id));
  }

  /** A match that is over already needs no resignation. */
  resign(id: string, fault?: FaultKind): Promise<void> {
    return this.#unlessTooLate((client) => client.resign(id, { fault }));
  }

  async #unlessTooLate(request: Request<unknown>): Promise<void> {
    try {
      await this.call(request);
    } catch (error) {
      if (!(error instanceof RegattaError && error.status === 409)) throw error;
    }
  }

  /** Repeats a request until the server answers or refuses it, so it must be safe to repeat. */
  async call<T>(request: Request<T>, cancel?: AbortSignal): Promise<T> {
    const { url } = this.#client;
    const began = performance.now();
    let wasAway = false;
    const attempt = (): Promise<T> =>
      inTime((signal) => request(this.#client, signal), cancel, ANSWER_MS);
    const answer = await untilAnswered(attempt, {
      cancel,
      longestPauseMs: LONGEST_PAUSE_MS,
      mayPass: (error) => !isRefusal(error),
      onFailure: (error) => {
        const trouble = `Cannot reach Regatta at ${url} (${causeOf(error)})`;
        if (!this.#reached && performance.now() - began > FIRST_CONTACT_MS) {
          throw new Error(`${trouble}: check the link, and that the server is running.`);
        }
        if (!wasAway) this.#report(`${trouble}. Trying again…`);
        wasAway = true;
      },
    });
    this.#reached = true;
    if (wasAway) this.#report('Connected.');
    return answer;
  }
}

/** Only Regatta's own "no" is final. A proxy may say anything while the server behind it is away. */
function isRefusal(error: unknown): boolean {
  if (!(error instanceof RegattaError) || error.code === 'unexpected-answer') return false;
  return error.status < 500 && error.status !== 408 && error.status !== 429;
}

function causeOf(error: unknown): string {
  if (error instanceof RegattaError) return `status ${error.status}`;
  if (error instanceof SyntaxError) return 'the answer is not JSON';
  const { cause, message } = error as Error & { cause?: NodeJS.ErrnoException };
  return cause?.code ?? cause?.message ?? message;
}
