import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import { nameRowsOf } from './names.ts';
import type { Append, Change } from './records.ts';

/** Prepares the statements of a commit once, and returns the function that runs them. */
export function sqliteWriter(
  sqlite: DatabaseSyncInstance,
): (changes: readonly Change[]) => boolean[] {
  // The key (log, revision) lets only one writer have a revision, and a deleted log takes none.
  const claim = sqlite.prepare(
    'insert into entries select id, ?, ? from logs where id = ? on conflict do nothing',
  );
  const addEntry = sqlite.prepare('insert into entries values (?, ?, ?)');
  const reschedule = sqlite.prepare('update logs set due_at = ?, ended_at = ? where id = ?');
  const addLog = sqlite.prepare(
    'insert into logs (id, kind, parent, setup, due_at, ended_at) values (?, ?, ?, ?, ?, ?)',
  );
  const addToken = sqlite.prepare(
    'insert into tokens select ?, id from logs where id = ? on conflict do nothing',
  );
  const addName = sqlite.prepare('insert into names values (?, ?, ?) on conflict do nothing');

  function writeAppend({ id, after, entries, schedule }: Append): boolean {
    if (claim.run(after + 1, JSON.stringify(entries[0]), id).changes === 0) return false;
    for (let index = 1; index < entries.length; index++) {
      addEntry.run(id, after + index + 1, JSON.stringify(entries[index]));
    }
    if (schedule) reschedule.run(schedule.dueAt, schedule.endedAt, id);
    return true;
  }

  function writeChange(change: Change): boolean {
    const { append, open = [], tokens = [] } = change;
    if (append && !writeAppend(append)) return false;
    for (const { id, kind, parent = null, setup, schedule } of open) {
      addLog.run(id, kind, parent, JSON.stringify(setup), schedule.dueAt, schedule.endedAt);
    }
    for (const { hash, id } of tokens) addToken.run(hash, id);
    for (const row of nameRowsOf(change, JSON.stringify))
      addName.run(row.log_id, row.name, row.folded);
    return true;
  }

  return (changes) => {
    try {
      sqlite.exec('begin immediate');
      const outcomes = changes.map(writeChange);
      sqlite.exec('commit');
      return outcomes;
    } finally {
      if (sqlite.isTransaction) sqlite.exec('rollback');
    }
  };
}
