import { onTestFinished } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { startServerProcess } from './process.ts';

/** Two real servers, started at once on a new database, for the length of one test. */
export async function startPair(postgres) {
  const database = await postgres.newDatabase();
  const servers = await Promise.all([0, 1].map(() => startServerProcess({ database })));
  for (const server of servers) onTestFinished(server.close);
  return { database, servers, clients: servers.map(({ url }) => new Client(url)) };
}
