import { type Compilable, sql } from 'kysely';
import type { LogKind } from './records.ts';
import type { Database } from './tables.ts';

type Read<Values extends unknown[], Row> = (...values: Values) => { execute(): Promise<Row[]> };

export interface FrequentReads {
  /** A row of revision 0 comes first, if there is such a log. */
  readonly entriesAfter: Read<[id: string, revision: number], { revision: number; body: string }>;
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
  const entriesAfter = compiled(
    database
      .selectFrom('all_entries')
      .select(['revision', 'body'])
      .where('log_id', '=', '')
      .where('revision', '>', 0)
      .unionAll(
        database
          .selectFrom('logs')
          .select([sql.lit(0).as('revision'), sql.lit('').as('body')])
          .where('id', '=', ''),
      )
      .orderBy('revision'),
  );
  return {
    entriesAfter: (id, revision) => entriesAfter(id, revision, id),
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
