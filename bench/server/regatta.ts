import { readFileSync } from 'node:fs';
import { startPostgres } from '../../test/support/postgres.ts';
import { startServerProcess } from '../../test/support/process.ts';
import type { Contender } from './load.ts';
import type { Players } from './players.ts';

const args = ['--creations-per-minute', '0'];

export async function regattaOnSqlite(
  name: string,
  players: Players,
  database?: string,
): Promise<Contender> {
  const server = await startServerProcess({ args, database });
  return { name, pids: [server.pid], open: players([server.url]), close: server.close };
}

export async function regattaOnPostgres(
  name: string,
  players: Players,
  count: number,
): Promise<Contender> {
  const postgres = await startPostgres();
  const database = await postgres.newDatabase();
  const servers = await Promise.all(
    Array.from({ length: count }, () => startServerProcess({ args, database })),
  );
  const postmaster = Number.parseInt(readFileSync(`${postgres.data}/postmaster.pid`, 'utf8'), 10);
  return {
    name,
    pids: [postmaster, ...servers.map(({ pid }) => pid)],
    open: players(servers.map(({ url }) => url)),
    close: () => Promise.all(servers.map((server) => server.close())).then(postgres.close),
  };
}
