import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { scratchFolder } from './scratch.ts';

const DEBIAN = '/usr/lib/postgresql';

const PROGRAMS = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
].find((folder) =>
  ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name))),
);

export const NO_POSTGRES =
  'The PostgreSQL tests need its server programs. Install them (on Debian: apt-get install postgresql), or put initdb on PATH.';

export const hasPostgres = PROGRAMS !== undefined;

/** The one cluster of a test run. Each test makes databases of its own in it. */
export function sharedPostgres() {
  const url = process.env.REGATTA_TEST_POSTGRES;
  if (!url) throw new Error(NO_POSTGRES);
  return { newDatabase: (settings = '') => newDatabase(url, settings) };
}

/** A throwaway cluster on a free port, for a test that stops it or changes its settings. */
export async function startPostgres() {
  if (!hasPostgres) throw new Error(NO_POSTGRES);
  const folder = scratchFolder();
  chmodSync(folder.path, 0o777);
  const data = join(folder.path, 'data');
  const port = await freePort();
  const run = (program, ...args) => {
    // PostgreSQL refuses to run as root.
    const prefix = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];
    const [command, ...rest] = [...prefix, join(PROGRAMS, program), '-D', data, ...args];
    return promisify(execFile)(command, rest, { cwd: folder.path });
  };
  const settings = `-p ${port} -c max_connections=300 -c listen_addresses=127.0.0.1 -c unix_socket_directories=${folder.path}`;
  const start = () => run('pg_ctl', '-o', settings, '-l', join(folder.path, 'log'), 'start');
  const stop = () => run('pg_ctl', '-m', 'immediate', 'stop');
  const url = `postgres://regatta@127.0.0.1:${port}/postgres`;

  await run('initdb', '-U', 'regatta', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  return {
    url,
    data,
    sockets: folder.path,
    start,
    /** As abruptly as a crash. */
    stop,
    newDatabase: (settings = '') => newDatabase(url, settings),
    async close() {
      if (existsSync(join(data, 'postmaster.pid'))) await stop();
      folder.remove();
    },
  };
}

async function newDatabase(cluster, settings) {
  const name = `regatta_${randomUUID().slice(0, 8)}`;
  await query(cluster, `create database ${name} ${settings}`);
  return new URL(name, cluster).href;
}

export async function query(url, text, values = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
