import { sql } from 'kysely';
import { indexAllNames } from './index-names.ts';
import type { ToJson } from './names.ts';
import type { Database } from './tables.ts';
import { upgradeRoomRequests } from './upgrade-requests.ts';

export type Engine = 'sqlite' | 'postgres';

interface Spelling {
  /** Text that is compared byte by byte. */
  readonly key: string;
  /** Keeps a table's rows in its primary key, which saves a second write. */
  readonly clustered: string;
}

const SPELLINGS: Record<Engine, Spelling> = {
  sqlite: { key: 'text', clustered: 'without rowid' },
  postgres: { key: 'text collate "C"', clustered: '' },
};

type Step = string | ((database: Database, toJson: ToJson) => Promise<void>);

/** Migration n is at index n − 1. One that has been released never changes: add another. */
const MIGRATIONS: readonly ((spelling: Spelling) => Step[])[] = [
  // There are no foreign keys: one violation would fail every other write of a group commit.
  ({ key, clustered }) => [
    `create table logs (
      id ${key} not null primary key, kind text not null, parent ${key}, setup text not null,
      due_at bigint, ended_at bigint)`,
    'create index logs_due on logs (due_at) where due_at is not null',
    'create index logs_ended on logs (ended_at) where ended_at is not null and parent is null',
    'create index logs_parent on logs (parent) where parent is not null',
    `create table entries (
      log_id ${key} not null, revision integer not null, body text not null,
      primary key (log_id, revision)) ${clustered}`,
    `create table tokens (
      hash ${key} not null, log_id ${key} not null, primary key (hash, log_id)) ${clustered}`,
    'create index tokens_log on tokens (log_id)',
    `create table rooms (
      room ${key} not null, dialect ${key} not null, revision integer not null,
      document text not null, primary key (room, dialect))`,
    `create table beats (
      server ${key} not null primary key, beat_at bigint not null, restarted_at bigint not null)`,
  ],
  () => [
    "alter table beats add column delays text not null default '[]'",
    'alter table beats add column stopped integer not null default 0',
  ],
  ({ key }) => [
    `create table room_requests (
      room ${key} not null, id bigint not null, body text not null, primary key (room, id))`,
    'create index room_requests_id on room_requests (id)',
  ],
  ({ key, clustered }) => [
    'create table host (id integer primary key, token_hash text not null)',
    `create table names (
      log_id ${key} not null, name ${key} not null, folded ${key} not null,
      primary key (log_id, name)) ${clustered}`,
    "create index logs_tournaments on logs (id) where kind = 'tournament'",
    'create index logs_unfinished on logs (id) where ended_at is null and parent is null',
    `alter table rooms add column touched_at bigint not null default ${Date.now()}`,
  ],
  () => ['delete from names', indexAllNames, upgradeRoomRequests],
  ({ key }) => [
    "create index logs_classes on logs (id) where kind = 'class'",
    `create table codes (
      hash ${key} not null primary key, kind text not null, log_id ${key} not null,
      sealed text not null, until bigint not null)`,
    `create table wrong_codes (
      address ${key} not null primary key, tries integer not null, until bigint not null)`,
    // The large column is the last, so that SQLite reads the others without it.
    `create table hand_ins (
      log_id ${key} not null, member ${key} not null, task ${key} not null, version integer not null,
      at bigint not null, language text not null, bytes integer not null, mark text,
      source text not null, primary key (log_id, member, task, version))`,
    `create table kept (
      log_id ${key} not null, member ${key} not null, name ${key} not null, device ${key} not null,
      count integer not null, at bigint not null, bytes integer not null, progress text,
      value text not null, primary key (log_id, member, name, device))`,
  ],
  ({ key }) => [
    `create table journal (log_id ${key} not null, revision integer not null, body text not null)`,
    'create view all_entries as select * from entries union all select * from journal',
  ],
];

const MIGRATION_LOCK = 0x52_45_47_41;

/** Brings the schema up to date in one transaction, or throws if it is newer than this release. */
export async function migrate(database: Database, engine: Engine, toJson: ToJson): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    if (engine === 'postgres') {
      // A server that hangs here must not keep the others from starting.
      await sql`set local idle_in_transaction_session_timeout = '10s'`.execute(transaction);
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
    }
    await sql`create table if not exists migrations (version integer primary key)`.execute(
      transaction,
    );
    const applied = await transaction.selectFrom('migrations').select('version').execute();
    const present = Math.max(0, ...applied.map(({ version }) => version));
    if (present > MIGRATIONS.length) {
      throw new Error(
        `it was written by a newer Regatta (schema ${present}, and this release knows up to ${MIGRATIONS.length}), so upgrade Regatta`,
      );
    }
    for (let version = present + 1; version <= MIGRATIONS.length; version++) {
      for (const step of MIGRATIONS[version - 1]!(SPELLINGS[engine])) {
        await (typeof step === 'string'
          ? sql.raw(step).execute(transaction)
          : step(transaction, toJson));
      }
      await transaction.insertInto('migrations').values({ version }).execute();
    }
  });
}
