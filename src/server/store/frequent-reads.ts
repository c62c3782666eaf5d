import type { Compilable } from 'kysely';
import type { LogKind } from './records.ts';
import type { Database } from './tables.ts';

type Read<Values extends unknown[], Row> = (...values: Values) => { execute(): Promise<Row[]> };

export interface FrequentReads {
  /** No rows if there is no such log, and one of nulls if it has no later entry. */
  readonly entriesAfter: Read<
    [revision: number, id: string],
    { revision: number | null; body: string | null }
  >;
  readonly logsOfToken: Read<
    [hash: string],
    { kind: LogKind; id: string; ended_at: number | null }
  >;
}

/** The reads of every long-poll. Building one's SQL costs twice as much as running it, so that is done once. */
export function frequentReads(database: Database): FrequentReads {
  function compiled<Row>(query: Compilable<Row>): Read<unknown[], Row> {
    const statement = query.compile();
    return (...parameters) => ({
      execute: async () => (await database.executeQuery<Row>({ ...statement, parameters })).rows,
    });
  }
  // The values here only mark the places of the parameters, in order.
  return {
    entriesAfter: compiled(
      database
        .selectFrom('logs')
        .leftJoin('entries', (join) => join.onRef('log_id', '=', 'id').on('revision', '>', 0))
        .select(['revision', 'body'])
        .where('id', '=', '')
        .orderBy('revision'),
    ),
    logsOfToken: compiled(
      database
        .selectFrom('tokens')
        .innerJoin('logs', 'id', 'log_id')
        .select(['kind', 'id', 'ended_at'])
        .where('hash', '=', '')
        .orderBy('log_id'),
    ),
  };
}
