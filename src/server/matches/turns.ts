import { ok, type Result, refuse } from '../../core/result.ts';
import { isOver, seatsToMove } from '../../match/match.ts';
import { type Follow, longPoll, type Patience } from '../ledger/long-poll.ts';
import { hashToken } from '../ledger/secrets.ts';
import type { Store, TokensLog } from '../store/store.ts';
import type { MatchLedger } from './match-ledger.ts';
import type { Matches, ViewedMatch, ViewJson } from './matches.ts';
import { type Duties, type Entrants, TOKEN_REQUIRED } from './seat-of.ts';

const UNKNOWN_TOKEN = refuse('unknown-token', "That token holds no seat and no entrant's place.");

type Logs = readonly TokensLog[];

export interface Owed {
  readonly turns: readonly ViewJson[];
  readonly done: boolean;
}

export interface TurnSources {
  readonly store: Store;
  readonly ledger: MatchLedger;
  readonly matches: Matches;
  readonly entrants: Entrants;
}

/** Finds every match in which a token owes a move. */
export class Turns {
  readonly #sources: TurnSources;

  constructor(sources: TurnSources) {
    this.#sources = sources;
  }

  async owed(token: string | undefined, patience: Patience): Promise<Result<Owed>> {
    if (token === undefined) return TOKEN_REQUIRED;
    const hash = hashToken(token);
    let logs = await this.#sources.store.logsOfToken(hash);
    return longPoll(
      patience,
      async (follow) => {
        const answer = await this.#look(token, hash, logs, follow);
        if (!answer.ok || !answer.value.done) return answer;
        // A rematch, or a tournament that was run again, may have given the token more to do.
        const known = logs.length;
        logs = await this.#sources.store.logsOfToken(hash);
        return logs.length > known ? this.#look(token, hash, logs, follow) : answer;
      },
      ({ turns, done }) => done || turns.length > 0,
    );
  }

  async #look(token: string, hash: string, logs: Logs, follow: Follow): Promise<Result<Owed>> {
    const { ledger, matches } = this.#sources;
    const duties = await this.#duties(hash, logs, follow);
    if (duties.length === 0) return UNKNOWN_TOKEN;
    const open: ViewedMatch[] = [];
    for (const id of duties.flatMap((duty) => duty.matches)) {
      const viewed = await matches.look({ id, token }, follow(ledger, id));
      if (viewed.ok) open.push(viewed.value);
    }
    return ok({
      turns: open.filter(owesMove).map((viewed) => matches.view(viewed)),
      done: open.every(({ match }) => isOver(match)) && duties.every(({ done }) => done),
    });
  }

  async #duties(hash: string, logs: Logs, follow: Follow): Promise<Duties[]> {
    const { entrants } = this.#sources;
    const duties: Duties[] = [];
    for (const { kind, id, ended } of logs) {
      if (kind === 'class') continue;
      const duty =
        kind === 'match'
          ? { matches: ended ? [] : [id], done: true }
          : await entrants.duties(id, hash, follow);
      if (duty) duties.push(duty);
    }
    return duties;
  }
}

function owesMove({ match, viewer }: ViewedMatch): boolean {
  return seatsToMove(match).some((seat) => seat === viewer);
}
