import { nameOf } from '../../bots/outcome.ts';
import { type Session, WAIT_SECONDS } from '../../bots/remote/session.ts';
import type { Client } from '../../client/client.ts';
import { RegattaError } from '../../client/connection.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import type { Move } from '../../games/catalog.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import type { Table } from './table.ts';

/** A match on a server. */
export class RemoteTable implements Table {
  readonly kind = 'remote';
  readonly #session: Session;
  match: MatchView;
  moves: readonly PastMove[] = [];
  deadline: number | undefined;

  private constructor(session: Session, match: MatchView) {
    this.#session = session;
    this.match = match;
  }

  static async open(session: Session, id: string): Promise<RemoteTable> {
    const table = new RemoteTable(session, await session.match(id));
    await table.#adopt(table.match);
    return table;
  }

  get title(): string {
    return `${nameOf(this.match, 0)} against ${nameOf(this.match, 1)}`;
  }

  get mover(): Seat | undefined {
    const { status, you, tournament } = this.match;
    if (status.state !== 'playing' || tournament?.paused) return undefined;
    return status.toMove.find((seat) => seat === you);
  }

  async change(cancel: AbortSignal): Promise<void> {
    const { id, revision: after } = this.match;
    for (;;) {
      const match = await this.#session.call(
        (client, signal) => client.match(id, { after, wait: WAIT_SECONDS, signal }),
        cancel,
      );
      if (match.revision !== after) return this.#adopt(match, cancel);
    }
  }

  play(move: Move): Promise<Result<unknown>> {
    return this.#send((client) => client.move(this.match, move));
  }

  rewind(ply: number): Promise<Result<unknown>> {
    return this.#send((client) => client.rewind(this.match, ply));
  }

  async resign(): Promise<void> {
    await this.#session.resign(this.match.id);
    await this.#adopt(await this.#session.match(this.match.id));
  }

  async #send(request: (client: Client) => Promise<MatchView>): Promise<Result<unknown>> {
    try {
      return ok(await this.#adopt(await this.#session.call(request)));
    } catch (error) {
      if (!(error instanceof RegattaError)) throw error;
      await this.#adopt(await this.#session.match(this.match.id));
      const stale = error.code === 'stale-revision';
      return refuse(error.code, stale ? 'The match has moved on: look again.' : error.message);
    }
  }

  async #adopt(match: MatchView, cancel?: AbortSignal): Promise<void> {
    const moves = await this.#session.call((client) => client.moves(match.id), cancel);
    const ms = match.tournament?.noShowMs ?? match.clock?.remainingMs;
    this.deadline = ms === undefined ? undefined : Date.now() + ms;
    this.match = match;
    this.moves = moves.slice(0, match.ply);
  }
}
