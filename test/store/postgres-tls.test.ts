import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { openStore } from '../../src/server/store/open.ts';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { waysToConnect } from '../../src/server/store/postgres-tls.ts';
import { hasPostgres, query, sharedPostgres, startPostgres } from '../support/postgres.ts';

afterEach(() => vi.unstubAllEnvs());

// Nothing connects here: only the settings are worked out.
it.each([
  ['postgres://db.example.org/r', {}, ['verified']],
  ['postgres://192.0.2.1/r', {}, ['verified']],
  ['postgres://localhost/r?host=db.example.org', {}, ['verified']],
  ['postgres://127.0.0.1.example.org/r', {}, ['verified']],
  ['postgres://db.example.org/r', { PGSSLMODE: 'require' }, ['verified']],
  ['postgres://db.example.org/r?sslmode=disable', { PGSSLMODE: 'require' }, ['plain']],
  ['postgres://db.example.org/r?sslmode=require', {}, ['encrypted']],
  ['postgres://db.example.org/r?sslmode=allow', {}, ['encrypted', 'plain']],
  ['postgres://[::1]/r', {}, ['encrypted', 'plain']],
  ['postgres://localhost/r?ssl=true', {}, ['verified']],
  ['postgres://u@/r?host=/run/postgresql', { PGSSLMODE: 'require' }, ['plain']],
])('%s with %j is tried as %j', (url, env, expected) => {
  const kindOf = ({ ssl }) =>
    !ssl ? 'plain' : ssl.rejectUnauthorized && !ssl.checkServerIdentity ? 'verified' : 'encrypted';
  expect(waysToConnect(url, env).map(kindOf)).toEqual(expected);
});

it.each([
  ['sslmode=verify', 'sslmode must be'],
  ['channel_binding=yes', 'channel_binding must be'],
  ['sslmode=verify-ca', 'needs sslrootcert'],
  ['sslmode=require&sslrootcert=system', 'needs sslmode=verify-full'],
  ['gssencmode=require', 'does not support gssencmode'],
])('%s is refused', (setting, reason) => {
  expect(() => waysToConnect(`postgres://localhost/r?${setting}`, {})).toThrow(reason);
});

async function isEncrypted(url) {
  const { database, close } = await openPostgres(url);
  const own = sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`;
  return (await own.execute(database).finally(close)).rows[0].ssl;
}
const expectRefusal = (url, reason) => expect(openStore(url, 'server')).rejects.toThrow(reason);

it.runIf(hasPostgres)('a server without TLS is used only where that is allowed', async () => {
  const url = await sharedPostgres().newDatabase();
  expect(await isEncrypted(`${url}?sslmode=prefer`)).toBe(false);
  await expectRefusal(`${url}?sslmode=require`, 'offers no encryption');
  vi.stubEnv('PGSSLMODE', 'require');
  await expectRefusal(url, 'offers no encryption');
});

describe.runIf(hasPostgres)('a server with TLS', () => {
  let [postgres, url, own, strangers] = [null, '', '', ''];
  function certify(name) {
    const [key, certificate] = ['key', 'crt'].map((end) => join(postgres.data, `${name}.${end}`));
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], {
      stdio: 'ignore',
    });
    const { uid, gid } = statSync(postgres.data);
    chownSync(key, uid, gid);
    chmodSync(key, 0o600);
    return certificate;
  }
  beforeAll(async () => {
    postgres = await startPostgres();
    url = postgres.url;
    [own, strangers] = [certify('server'), certify('stranger')];
    const rules = [
      'host all scram all scram-sha-256',
      'host all clear all password',
      'hostssl all plain all reject',
      'host all all all trust',
    ];
    writeFileSync(join(postgres.data, 'pg_hba.conf'), rules.join('\n'));
    for (const role of ['scram', 'clear', 'plain']) {
      await query(url, `create role ${role} superuser login password 'word'`);
    }
    await query(url, 'alter system set ssl = on');
    await query(url, 'select pg_reload_conf()');
    await vi.waitUntil(async () => (await query(url, 'show ssl'))[0].ssl === 'on', 30_000);
  });
  afterAll(() => postgres.close());
  const as = (role) => url.replace('regatta@', `${role}:word@`);

  it('is spoken to in TLS unless that is turned off or refused', async () => {
    for (const end of ['', '?sslmode=allow', '?sslmode=require']) {
      expect(await isEncrypted(url + end), end).toBe(true);
    }
    expect(await isEncrypted(`${url}?sslmode=disable`)).toBe(false);
    expect(await isEncrypted(as('plain'))).toBe(false);
  });

  it('has its certificate checked as libpq would', async () => {
    const named = url.replace('127.0.0.1', 'localhost');
    await expectRefusal(`${named}?sslmode=verify-full`, 'sslrootcert');
    expect(await isEncrypted(`${named}?sslmode=verify-full&sslrootcert=${own}`)).toBe(true);
    await expectRefusal(`${url}?sslmode=verify-full&sslrootcert=${own}`, 'another host name');
    expect(await isEncrypted(`${url}?sslmode=verify-ca&sslrootcert=${own}`)).toBe(true);
    vi.stubEnv('PGSSLROOTCERT', strangers);
    await expectRefusal(`${url}?sslmode=require`, 'not trusted');
  });

  it('must bind the login to the channel, if that is required', async () => {
    const bound = '?channel_binding=require';
    expect(await isEncrypted(as('scram') + bound)).toBe(true);
    for (const unbound of [
      url + bound,
      as('clear') + bound,
      `${as('scram')}${bound}&sslmode=disable`,
    ]) {
      await expectRefusal(unbound, 'channel_binding=require needs');
    }
  });
});
