import { SqlStore } from './sql-store.ts';
import type { Role } from './sqlite.ts';
import type { Store } from './store.ts';

const REASONS: Readonly<Record<string, string>> = {
  EACCES: 'there is no permission to write it',
  EROFS: 'its disk is read-only',
  ECONNREFUSED: 'nothing answers at that address',
  ENOTFOUND: 'its host name is not known',
  EAI_AGAIN: 'its host name is not known',
};

const SQLITE_REASONS = [
  ['unable to open database file', 'the file cannot be opened for writing'],
  ['file is not a database', 'the file is not a SQLite database'],
] as const;

export function isUrl(location: string): boolean {
  return /^[a-z][a-z0-9+]+:\/|^postgres(ql)?:/i.test(location);
}

/** Opens a SQLite file or a `postgres://` URL, or throws one sentence that shows no password. */
export async function openStore(location: string, role: Role): Promise<Store> {
  if (!isUrl(location)) {
    const { openSqlite } = await import('./sqlite.ts');
    return new SqlStore(await openSqlite(location, role).catch(explain(location)));
  }
  const url = URL.parse(location);
  if (!url || !/^postgres(ql)?:$/.test(url.protocol) || /@/.test(url.pathname + url.hash)) {
    throw new Error(
      'The database URL must look like postgres://user:password@host:5432/name, with any special characters in the password percent-encoded.',
    );
  }
  const { openPostgres } = await import('./postgres.ts');
  const shown = `${url.protocol}//${url.host}${url.pathname}`;
  return new SqlStore(await openPostgres(location).catch(explain(shown)));
}

function explain(name: string): (cause: NodeJS.ErrnoException) => never {
  return (cause) => {
    const reason =
      REASONS[cause.code ?? ''] ??
      SQLITE_REASONS.find(([words]) => cause.message.includes(words))?.[1] ??
      cause.message.split('\n')[0];
    throw new Error(`Cannot use the database ${name}: ${reason}.`, { cause });
  };
}
