import type { Backend } from './backend.ts';
import { nameRowsOf } from './names.ts';
import { CHANNEL, type PostgresNews } from './postgres-news.ts';
import type { PostgresPool } from './postgres-pool.ts';

/**
 * A whole group is one statement, which commits by itself. That takes one round trip, and leaves no
 * moment at which a server that hangs would be holding locks.
 *
 * Each append claims its first revision. The key (log, revision) lets only one writer have it, and a
 * deleted log takes none. Every other row is written unless its change has lost that claim.
 * The lock on the log's row makes a deletion wait, so that it sees all that was written.
 */
const WRITE = `
  with claims (change, log_id, revision, body) as (
    select * from unnest($1::int[], $2::text[], $3::int[], $4::text[])
  ), claimed as (
    insert into entries
    select log_id, revision, body from claims
    where (select true from logs where id = log_id for key share)
    on conflict do nothing returning log_id, revision
  ), lost as (
    select change from claims where (log_id, revision) not in (table claimed)
  ), appended as (
    insert into entries
    select log_id, revision, body
    from unnest($5::int[], $6::text[], $7::int[], $8::text[]) as new (change, log_id, revision, body)
    where change not in (table lost)
  ), rescheduled as (
    update logs set due_at = new.due_at, ended_at = new.ended_at
    from unnest($9::int[], $10::text[], $11::bigint[], $12::bigint[])
      as new (change, id, due_at, ended_at)
    where logs.id = new.id and change not in (table lost)
  ), opened as (
    insert into logs (id, kind, parent, setup, due_at, ended_at)
    select id, kind, parent, setup, due_at, ended_at
    from unnest($13::int[], $14::text[], $15::text[], $16::text[], $17::text[], $18::bigint[], $19::bigint[])
      as new (change, id, kind, parent, setup, due_at, ended_at)
    where change not in (table lost)
  ), linked as (
    insert into tokens
    select hash, log_id from unnest($20::int[], $21::text[], $22::text[]) as new (change, hash, log_id)
    where change not in (table lost)
      and (log_id = any($14) or (select true from logs where id = log_id for key share))
    on conflict do nothing
  ), named as (
    insert into names
    select log_id, name, folded
    from unnest($23::int[], $24::text[], $25::text[], $26::text[]) as new (change, log_id, name, folded)
    where change not in (table lost) on conflict do nothing
  )
  select array(table lost) as lost,
    (select count(pg_notify('${CHANNEL}', notice)) from unnest($27::text[]) as notice)`;

type Row = readonly unknown[];

export function postgresWriter(
  pool: PostgresPool,
  news: PostgresNews,
  toJson: Backend['toJson'],
): Backend['write'] {
  return async (changes) => {
    const outcomes = changes.map(() => true);
    const claims = new Map<string, Row>();
    const entries: Row[] = [];
    const schedules: Row[] = [];
    const logs: Row[] = [];
    const links: Row[] = [];
    const names: Row[] = [];
    for (const [change, { append, open = [], tokens = [] }] of changes.entries()) {
      if (append) {
        const { id, after, schedule } = append;
        const key = `${id} ${after}`;
        outcomes[change] = !claims.has(key);
        if (!outcomes[change]) continue;
        for (const [index, entry] of append.entries.entries()) {
          const row = [change, id, after + index + 1, toJson(entry)];
          if (index === 0) claims.set(key, row);
          else entries.push(row);
        }
        if (schedule) schedules.push([change, id, schedule.dueAt, schedule.endedAt]);
      }
      for (const { id, kind, parent, setup, schedule } of open) {
        logs.push([change, id, kind, parent, toJson(setup), schedule.dueAt, schedule.endedAt]);
      }
      for (const { hash, id } of tokens) links.push([change, hash, id]);
      for (const row of nameRowsOf(changes[change]!, toJson)) {
        names.push([change, row.log_id, row.name, row.folded]);
      }
    }

    // Servers that claim in one order cannot deadlock.
    const ordered = [...claims.keys()].sort().map((key) => claims.get(key)!);
    const ids = changes.flatMap(({ append }) => append?.id ?? []);
    const { rows } = await news.announcing(ids, (notices) =>
      pool.query<{ lost: number[] }>({
        name: 'write',
        text: WRITE,
        values: [
          ...columnsOf(ordered, 4),
          ...columnsOf(entries, 4),
          ...columnsOf(schedules, 4),
          ...columnsOf(logs, 7),
          ...columnsOf(links, 3),
          ...columnsOf(names, 4),
          notices,
        ],
      }),
    );
    for (const change of rows[0]!.lost) outcomes[change] = false;
    return outcomes;
  };
}

function columnsOf(rows: readonly Row[], width: number): unknown[][] {
  return Array.from({ length: width }, (_, column) => rows.map((row) => row[column]));
}
