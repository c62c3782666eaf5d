import type { Logger } from 'pino';
import { ok, type Result } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import { questionOf, secondChoice } from '../../match/computer-seat.ts';
import { computerToMove, type Match } from '../../match/match.ts';
import { StoreUnavailable } from '../store/store.ts';
import { now } from '../time.ts';
import type { ComputerPool } from '../workers/computer-pool.ts';
import { decideMove } from './decide-move.ts';
import type { MatchLedger } from './match-ledger.ts';

/** Plays the computer's seats, through the same referee and ledger as everyone else. */
export class ComputerTurns {
  readonly #ledger: MatchLedger;
  readonly #pool: ComputerPool;
  readonly #log: Logger;
  readonly #busy = new Set<string>();
  #closed = false;

  constructor(ledger: MatchLedger, pool: ComputerPool, log: Logger) {
    this.#ledger = ledger;
    this.#pool = pool;
    this.#log = log;
    ledger.onCommit((match) => this.consider(match));
  }

  isBusyWith(id: string): boolean {
    return this.#busy.has(id);
  }

  /** Starts on whatever the computer owes in a match. */
  consider(match: Match): void {
    const { id } = match.setup;
    if (this.#closed || this.#busy.has(id) || computerToMove(match) === undefined) return;
    this.#busy.add(id);
    void this.#playOn(match);
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#pool.close();
  }

  async #playOn(match: Match): Promise<void> {
    const { id } = match.setup;
    try {
      for (let latest = ok(match); latest.ok && !this.#closed; ) {
        const seat = computerToMove(latest.value);
        if (seat === undefined) return;
        latest = await this.#play(latest.value, seat);
      }
    } catch (err) {
      // The match stays due, so the sweep brings it back.
      if (this.#closed || err instanceof StoreUnavailable) return;
      this.#log.error({ err, match: id }, 'The computer could not move');
    } finally {
      this.#busy.delete(id);
    }
  }

  async #play(seen: Match, seat: Seat): Promise<Result<Match>> {
    const withPerson = seen.players.some(({ computer }) => !computer);
    const move = await this.#pool.think(questionOf(seen, seat), withPerson);
    return this.#ledger.update(seen.setup.id, async (match) => {
      if (match.log.length !== seen.log.length) return ok({ entries: [] });
      const request = { seat, at: now() };
      let decision = await decideMove(match, request, move, this.#pool);
      const instead = secondChoice(decision);
      if (instead) decision = await decideMove(match, request, instead, this.#pool);
      if (!decision.ok) throw new Error(`The computer's move was refused: ${decision.detail}`);
      return decision;
    });
  }
}
