import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import { nameRowsOf } from './names.ts';
import type { Append, Change } from './records.ts';
import type { SqliteMemory } from './sqlite-memory.ts';

/**
 * Prepares the statements of a commit once, and returns the function that runs them.
 *
 * `entries` keeps each log's rows together, so a commit there would rewrite a page for every move.
 * New entries go to the end of `journal` instead, and are filed in `entries` when it is full.
 */
export function sqliteWriter(
  sqlite: DatabaseSyncInstance,
  memory: SqliteMemory,
  journalRows: number,
): (changes: readonly Change[]) => boolean[] {
  const begin = sqlite.prepare('begin immediate');
  const commit = sqlite.prepare('commit');
  const addEntry = sqlite.prepare('insert into journal values (?, ?, ?)');
  const reschedule = sqlite.prepare('update logs set due_at = ?, ended_at = ? where id = ?');
  const addLog = sqlite.prepare(
    'insert into logs (id, kind, parent, setup, due_at, ended_at) values (?, ?, ?, ?, ?, ?)',
  );
  const addToken = sqlite.prepare(
    'insert into tokens select ?, id from logs where id = ? on conflict do nothing',
  );
  const addName = sqlite.prepare('insert into names values (?, ?, ?) on conflict do nothing');

  function writeAppend({ id, after, entries, schedule }: Append): boolean {
    // Only one writer may have a revision, and a deleted log takes none.
    if (memory.endOf(id) !== after) return false;
    for (const [index, entry] of entries.entries()) {
      const { lastInsertRowid } = addEntry.run(id, after + index + 1, JSON.stringify(entry));
      if (lastInsertRowid >= journalRows) fileJournal();
    }
    memory.noteEnd(id, after + entries.length);
    if (schedule) reschedule.run(schedule.dueAt, schedule.endedAt, id);
    return true;
  }

  function fileJournal(): void {
    // Only an edit by hand can have taken a row's key, and that must not stop every later commit.
    sqlite.exec('insert or ignore into entries select * from journal; delete from journal');
  }

  function writeChange(change: Change): boolean {
    const { append, open = [], tokens = [] } = change;
    if (append && !writeAppend(append)) return false;
    for (const { id, kind, parent = null, setup, schedule } of open) {
      addLog.run(id, kind, parent, JSON.stringify(setup), schedule.dueAt, schedule.endedAt);
      memory.noteEnd(id, 0);
    }
    for (const { hash, id } of tokens) addToken.run(hash, id);
    if (tokens.length > 0) memory.noteTokens();
    for (const row of nameRowsOf(change, JSON.stringify))
      addName.run(row.log_id, row.name, row.folded);
    return true;
  }

  return (changes) => {
    begin.run();
    try {
      memory.verify();
      const outcomes = changes.map(writeChange);
      commit.run();
      return outcomes;
    } catch (error) {
      memory.forgetAll();
      if (sqlite.isTransaction) sqlite.exec('rollback');
      throw error;
    }
  };
}
