// The driver reads a URL's security settings more loosely than libpq does, so they are read here.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions, SecureVersion } from 'node:tls';
import pg from 'pg';
import { either, quote } from '../../core/words.ts';
import { ChannelBoundClient } from './postgres-binding.ts';

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
const BINDINGS = ['disable', 'prefer', 'require'];
/** The driver's own spellings of `ssl` and `sslmode`. */
const ALIASES: Readonly<Record<string, string>> = {
  true: 'verify-full',
  1: 'verify-full',
  false: 'disable',
  0: 'disable',
  'no-verify': 'require',
};
/** Demands of libpq that the driver cannot meet. To pass over one would be less safe than was asked. */
const UNSUPPORTED: Readonly<Record<string, RegExp>> = {
  gssencmode: /^require$/,
  sslcertmode: /^require$/,
  require_auth: /./,
  requirepeer: /./,
  sslcrldir: /./,
};
const THIS_MACHINE = /^(localhost|127(\.\d+){3}|::1)$/i;

type Setting = (name: string) => string | undefined;

/** The ways to connect that the URL and the environment allow, the safest first. */
export function waysToConnect(url: string, env = process.env): pg.PoolConfig[] {
  const [address, query = ''] = url.split(/\?(.*)/s);
  const given = new URLSearchParams(query);
  const setting: Setting = (name) =>
    given.getAll(name).at(-1) || env[`PG${name.replaceAll('_', '').toUpperCase()}`] || undefined;
  for (const [name, demand] of Object.entries(UNSUPPORTED)) {
    if (demand.test(setting(name) ?? '')) throw new Error(`Regatta does not support ${name}`);
  }
  const rest = query.split('&').filter((pair) => !/^ssl(?!negotiation)/.test(pair));
  const connectionString = `${address}?${rest.join('&')}`;
  const { host } = new pg.Client({ connectionString, ssl: true });

  const asked = given.getAll('sslmode').at(-1) || given.get('ssl');
  const isNear = THIS_MACHINE.test(host) && setting('sslrootcert') !== 'system';
  // Only the URL itself can lower the guard for another machine.
  const spelt = asked || (isNear ? env.PGSSLMODE || 'prefer' : 'verify-full');
  const mode = oneOf(MODES, 'sslmode', ALIASES[spelt] ?? spelt);
  const binding = oneOf(BINDINGS, 'channel_binding', setting('channel_binding') ?? 'prefer');

  const common = { connectionString, ...(binding === 'require' && { Client: ChannelBoundClient }) };
  const plain = { ...common, ssl: false };
  if (mode === 'disable' || host.startsWith('/')) return [plain];
  const ssl = tlsOptions(mode, setting);
  const encrypted = { ...common, ssl, enableChannelBinding: binding !== 'disable' };
  return mode === 'allow' || mode === 'prefer' ? [encrypted, plain] : [encrypted];
}

function tlsOptions(mode: string, setting: Setting): ConnectionOptions {
  const read = (name: string, usual: string): Buffer | undefined => {
    const file = setting(name) ?? join(homedir(), '.postgresql', usual);
    return setting(name) || existsSync(file) ? readFileSync(file) : undefined;
  };
  const trustsSystem = setting('sslrootcert') === 'system';
  if (trustsSystem && mode !== 'verify-full') {
    throw new Error('sslrootcert=system needs sslmode=verify-full');
  }
  const ca = trustsSystem ? undefined : read('sslrootcert', 'root.crt');
  if (mode === 'verify-ca' && !ca) throw new Error('sslmode=verify-ca needs sslrootcert=FILE');
  return {
    ca,
    crl: read('sslcrl', 'root.crl'),
    cert: read('sslcert', 'postgresql.crt'),
    key: read('sslkey', 'postgresql.key'),
    passphrase: setting('sslpassword'),
    minVersion: setting('ssl_min_protocol_version') as SecureVersion | undefined,
    // With an authority at hand, libpq takes `require` for `verify-ca`.
    rejectUnauthorized: mode.startsWith('verify') || (mode === 'require' && ca !== undefined),
    ...(mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
}

function oneOf(values: readonly string[], name: string, value: string): string {
  if (values.includes(value)) return value;
  throw new Error(`${name} must be ${either(values)}, not ${quote(value)}`);
}
