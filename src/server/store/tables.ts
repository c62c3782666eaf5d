import type { Kysely } from 'kysely';
import type { BotLanguage } from '../../kit/source.ts';
import type { LogKind } from './records.ts';

/** Times are milliseconds since 1970. `setup`, `body`, `document`, `delays`, `name` and `folded` are JSON. */
export interface Tables {
  migrations: { version: number };
  logs: {
    id: string;
    kind: LogKind;
    parent: string | null;
    setup: string;
    due_at: number | null;
    ended_at: number | null;
  };
  entries: { log_id: string; revision: number; body: string };
  /** Where SQLite's newest entries wait, in the order of writing. It stays empty on PostgreSQL. */
  journal: Tables['entries'];
  /** A view of both. */
  all_entries: Tables['entries'];
  tokens: { hash: string; log_id: string };
  rooms: { room: string; dialect: string; revision: number; document: string; touched_at: number };
  room_requests: { room: string; id: number; body: string };
  names: { log_id: string; name: string; folded: string };
  codes: { hash: string; kind: LogKind; log_id: string; sealed: string; until: number };
  wrong_codes: { address: string; tries: number; until: number };
  /** `mark` and `source` are JSON. */
  hand_ins: {
    log_id: string;
    member: string;
    task: string;
    version: number;
    at: number;
    language: BotLanguage;
    bytes: number;
    mark: string | null;
    source: string;
  };
  /** `progress` and `value` are JSON, and `name` is not. */
  kept: {
    log_id: string;
    member: string;
    name: string;
    device: string;
    count: number;
    at: number;
    bytes: number;
    progress: string | null;
    value: string;
  };
  host: { id: 1; token_hash: string };
  beats: { server: string; beat_at: number; restarted_at: number; delays: string; stopped: 0 | 1 };
}

export type Database = Kysely<Tables>;

// Both databases bound the parameters of one statement.
const ROWS_PER_STATEMENT = 1000;

export function* inChunks<Row>(rows: readonly Row[], size = ROWS_PER_STATEMENT): Generator<Row[]> {
  for (let from = 0; from < rows.length; from += size) yield rows.slice(from, from + size);
}
