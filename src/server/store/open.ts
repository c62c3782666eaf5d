import type { Role } from './sqlite.ts';
import { Store } from './store.ts';

const UNTRUSTED = "its certificate is not trusted, so name its authority's with sslrootcert=FILE";

const FULL =
  'its disk is full, so delete other files there or move it to a larger disk, together with its -wal file';

const REASONS: Readonly<Record<string, string>> = {
  ERR_TLS_CERT_ALTNAME_INVALID:
    'its certificate is for another host name, so use that name in the URL',
  EACCES: 'there is no permission to write it',
  EROFS: 'its disk is read-only',
  ECONNREFUSED: 'nothing answers at that address',
  ENOTFOUND: 'its host name is not known',
  ENOENT: 'a socket or file that it names does not exist',
  DEPTH_ZERO_SELF_SIGNED_CERT: UNTRUSTED,
  SELF_SIGNED_CERT_IN_CHAIN: UNTRUSTED,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNTRUSTED,
  EAI_AGAIN: 'its host name is not known',
};

const REASONS_BY_WORDS = [
  ['disk is full', FULL],
  ['disk I/O error', 'its disk refuses to write, so if it is full, delete other files there'],
  [
    'does not support SSL',
    'it offers no encryption, so turn on its ssl setting, or end the URL with ?sslmode=disable if you trust the network',
  ],
  ['permission denied for schema', 'its user may not create tables, so make that user its owner'],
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
    return new Store(await openSqlite(location, role).catch(explain(location)));
  }
  // A URL for a socket has a user but no host, which only PostgreSQL allows.
  const url = URL.parse(location) ?? URL.parse(location.replace(/\/\/[^/]*@\//, '///'));
  if (!url || !/^postgres(ql)?:$/.test(url.protocol) || /@/.test(url.pathname + url.hash)) {
    throw new Error(
      'The database URL must look like postgres://user:password@host:5432/name, with any special characters in the password percent-encoded.',
    );
  }
  const { openPostgres } = await import('./postgres.ts');
  const shown = `${url.protocol}//${url.host}${url.pathname}`;
  return new Store(await openPostgres(location).catch(explain(shown)));
}

function explain(name: string): (cause: NodeJS.ErrnoException) => never {
  return (cause) => {
    const reason =
      REASONS[cause.code ?? ''] ??
      REASONS_BY_WORDS.find(([words]) => cause.message.includes(words))?.[1] ??
      cause.message.split('\n')[0];
    throw new Error(`Cannot use the database ${name}: ${reason}.`, { cause });
  };
}
