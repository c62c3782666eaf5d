import { join } from 'node:path';
import { Client } from '../../src/client/client.ts';
import { startServer } from '../../src/server/start.ts';
import { request } from './request.ts';
import { scratchFolder } from './scratch.ts';

export { request };

/** The real server in this process, on a free port and a new database. It thinks with dist/. */
export async function startTestServer(overrides = {}) {
  const folder = scratchFolder();
  const options = {
    port: 0,
    host: '127.0.0.1',
    database: join(folder.path, 'regatta.db'),
    creationsPerMinute: 600,
    logLevel: 'error',
    ...overrides,
  };
  let running = await startServer(options);
  const { url } = running;
  return {
    url,
    database: options.database,
    client: new Client(url),
    request: (method, path, options) => request(url, method, path, options),
    /** Stops, runs `meanwhile`, and starts again on the same port and database. */
    async restart(meanwhile = () => {}, changes = {}) {
      await running.stop();
      await meanwhile();
      running = await startServer({ ...options, ...changes, port: Number(new URL(url).port) });
    },
    async close() {
      await running.stop();
      folder.remove();
    },
  };
}
