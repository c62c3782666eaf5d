import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import pg from 'pg';
import { query, startPostgres } from '../../test/support/postgres.ts';
import { startServerProcess } from '../../test/support/process.ts';
import { startRelay } from '../../test/support/relay.ts';

type Server = Awaited<ReturnType<typeof startServerProcess>>;

export interface Fault {
  readonly name: string;
  /** Faults with different targets may happen at once. */
  readonly target: string;
  /** How often it is drawn, compared with the others. */
  readonly weight: number;
  /** Does harm, and mends it after a time. */
  strike(ms: number): Promise<void>;
}

/** Real servers on a real database, and what can go wrong with them. */
export interface Site {
  readonly urls: readonly string[];
  readonly servers: readonly Server[];
  readonly faults: readonly Fault[];
  /** Asks the database itself. */
  select(text: string): Promise<Record<string, unknown>[]>;
  close(): Promise<void>;
}

const args = ['--creations-per-minute', '0'];
const TRIES_TO_START = 100;

export async function sqliteSite(): Promise<Site> {
  const server = await startServerProcess({ args });
  const front = await startRelay(server.url);
  async function using<T>(work: (sqlite: InstanceType<typeof DatabaseSync>) => T): Promise<T> {
    const sqlite = new DatabaseSync(server.database, { timeout: 1000 });
    try {
      return await work(sqlite);
    } finally {
      sqlite.close();
    }
  }
  const lock = (ms: number): Promise<unknown> =>
    using((sqlite) => {
      sqlite.exec('begin immediate');
      return sleep(ms);
    });
  return {
    urls: [new URL(front.url).origin],
    servers: [server],
    faults: [
      ...serverFaults(server, 'server'),
      fault("cut the clients' connections", 'network', async () => front.cut()),
      // A frozen server may hold the lock itself, so this waits its turn with the server's faults.
      fault('hold a lock', 'server', lock),
    ],
    select: (text) => using((sqlite) => sqlite.prepare(text).all()),
    close: () => front.close().then(server.close),
  };
}

export async function postgresSite(): Promise<Site> {
  const postgres = await startPostgres();
  const database = await postgres.newDatabase();
  const relays = await Promise.all([0, 1].map(() => startRelay(database)));
  const servers = await Promise.all(
    relays.map(({ url }) => startServerProcess({ args, database: url })),
  );
  const processes = (): number[] => {
    const main = Number.parseInt(readFileSync(`${postgres.data}/postmaster.pid`, 'utf8'), 10);
    const children = execFileSync('pgrep', ['-P', `${main}`], { encoding: 'utf8' });
    return [main, ...children.trim().split('\n').map(Number)];
  };
  async function lock(statement: string, ms: number): Promise<void> {
    const client = new pg.Client(database);
    await client.connect();
    await client.query(`begin; ${statement}`);
    await sleep(ms);
    await client.end();
  }
  const someLogs =
    'select from logs where due_at is not null order by random() limit 3 for update skip locked';
  return {
    urls: servers.map(({ url }) => url),
    servers,
    faults: [
      ...relays.flatMap((relay, index) => {
        const target = `server ${index}`;
        return [
          ...serverFaults(servers[index]!, target),
          fault('cut connections to the database', target, async () => relay.cut()),
          fault('silence connections to the database', target, async () => relay.silence()),
          fault('cut a server off from the database', target, (ms) => sleep(ms).then(relay.hold())),
        ];
      }),
      fault('crash the database', 'database', async (ms) => {
        await postgres.stop();
        await sleep(ms);
        await postgres.start();
      }),
      fault('freeze the database', 'database', (ms) => freeze(processes(), ms)),
      fault('hold a lock', 'database', (ms) => lock(someLogs, ms)),
      fault('hold a lock', 'database', (ms) => lock('lock entries in exclusive mode', ms)),
    ],
    select: (text) => query(database, text),
    async close() {
      await Promise.all([...servers, ...relays].map((each) => each.close()));
      await postgres.close();
    },
  };
}

function fault(name: string, target: string, strike: (ms: number) => Promise<unknown>): Fault {
  return { name, target, weight: 3, strike: (ms) => strike(ms).then(() => {}) };
}

function serverFaults(server: Server, target: string): Fault[] {
  const restart = (signal: string) => async (ms: number) => {
    await server.stop(signal);
    await sleep(ms);
    await startAgain(server);
  };
  return [
    fault('kill a server', target, restart('SIGKILL')),
    { ...fault('stop a server', target, restart('SIGTERM')), weight: 1 },
    fault('freeze a server', target, (ms) => freeze([server.pid], ms)),
  ];
}

/** As a service manager would: a server does not start while its database is away. */
async function startAgain(server: Server): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await server.start();
    } catch (error) {
      if (tries === TRIES_TO_START) throw error;
      await sleep(500);
    }
  }
}

async function freeze(pids: readonly number[], ms: number): Promise<void> {
  const signal = (name: string): void => {
    for (const pid of pids) {
      try {
        process.kill(pid, name);
      } catch (error) {
        // One of PostgreSQL's processes ends with each connection.
        if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
      }
    }
  };
  signal('SIGSTOP');
  await sleep(ms);
  signal('SIGCONT');
}
