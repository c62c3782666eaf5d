import { sql } from 'kysely';
import type { Append, Change, NewLog } from './store.ts';
import { type Database, inChunks, type Tables } from './tables.ts';

/** Writes a group of changes inside one transaction, and says which of them won their append. */
export async function writeChanges(
  transaction: Database,
  changes: readonly Change[],
): Promise<boolean[]> {
  const won = await claimRevisions(
    transaction,
    changes.flatMap(({ append }) => append ?? []),
  );
  const outcomes = changes.map(({ append }) => !append || won.has(append));
  const winners = changes.filter((_, index) => outcomes[index]);

  const laterEntries = [...won].flatMap((append) =>
    append.entries.slice(1).map((_, index) => entryRow(append, index + 1)),
  );
  for (const rows of inChunks(laterEntries)) {
    await transaction.insertInto('entries').values(rows).execute();
  }
  for (const appends of inChunks([...won].filter(({ schedule }) => schedule))) {
    await reschedule(transaction, appends);
  }
  for (const logs of inChunks(winners.flatMap(({ open = [] }) => open))) {
    await transaction.insertInto('logs').values(logs.map(logRow)).execute();
  }
  for (const links of inChunks(winners.flatMap(({ tokens = [] }) => tokens))) {
    await transaction
      .insertInto('tokens')
      .values(links.map(({ hash, id }) => ({ hash, log_id: id })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return outcomes;
}

/**
 * Inserts the first entry of each append. The key (log, revision) lets only one writer have it, a
 * deleted log takes none, and servers that claim in one order cannot deadlock.
 */
async function claimRevisions(transaction: Database, appends: Append[]): Promise<Set<Append>> {
  const keyOf = (id: string, revision: number): string => `${id} ${revision}`;
  const claims = new Map(
    appends.toReversed().map((append) => [keyOf(append.id, append.after + 1), append]),
  );
  const won = new Set<Append>();
  for (const keys of inChunks([...claims.keys()].sort())) {
    const rows = keys.map((key) => {
      const { log_id, revision, body } = entryRow(claims.get(key)!, 0);
      return sql`(${log_id}, cast(${revision} as integer), ${body})`;
    });
    const inserted = await sql<Tables['entries']>`
      with claims (log_id, revision, body) as (values ${sql.join(rows)})
      insert into entries
      select * from claims where (select true from logs where id = log_id)
      on conflict do nothing returning log_id, revision`.execute(transaction);
    for (const { log_id, revision } of inserted.rows) won.add(claims.get(keyOf(log_id, revision))!);
  }
  return won;
}

async function reschedule(transaction: Database, appends: readonly Append[]): Promise<void> {
  const rows = appends.map(
    ({ id, schedule }) =>
      sql`(${id}, cast(${schedule!.dueAt} as bigint), cast(${schedule!.endedAt} as bigint))`,
  );
  await sql`
    with changed (id, due_at, ended_at) as (values ${sql.join(rows)})
    update logs set due_at = changed.due_at, ended_at = changed.ended_at
    from changed where logs.id = changed.id`.execute(transaction);
}

function entryRow({ id, after, entries }: Append, index: number): Tables['entries'] {
  return { log_id: id, revision: after + index + 1, body: JSON.stringify(entries[index]) };
}

function logRow({ id, kind, parent, setup, schedule }: NewLog): Tables['logs'] {
  return {
    id,
    kind,
    parent: parent ?? null,
    setup: JSON.stringify(setup),
    due_at: schedule.dueAt,
    ended_at: schedule.endedAt,
  };
}
