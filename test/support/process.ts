import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './scratch.ts';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const HOLDABLE_CLOCK = new URL('holdable-clock.mjs', import.meta.url).href;

/** The built `regatta serve` as a child process, on a free port and, by default, a new database. */
export async function startServerProcess({
  args = [],
  database = undefined,
  env = {},
  cli = CLI,
  holdable = false,
} = {}) {
  const folder = scratchFolder();
  let child = null;
  const server = {
    url: '',
    database: database ?? join(folder.path, 'regatta.db'),
    stdout: '',
    stderr: '',
    get pid() {
      return child.pid;
    },
    /** After the first time, on the same port. */
    async start() {
      const port = server.url ? new URL(server.url).port : '0';
      const all = [cli, 'serve', '--port', port, '--database', server.database, ...args];
      if (holdable) all.unshift('--import', HOLDABLE_CLOCK);
      child = spawn(process.execPath, all, { env: { ...process.env, ...env } });
      server.stdout = '';
      child.stderr.on('data', (text) => {
        server.stderr += text;
      });
      server.url = await new Promise((resolve, reject) => {
        child.on('close', () => reject(new Error(server.stderr)));
        child.stdout.on('data', (text) => {
          server.stdout += text;
          const url = /running at (\S+)\n/.exec(server.stdout)?.[1];
          if (url) resolve(url);
        });
      });
    },
    /** For a `holdable` server: none of its time passes during `steps`, however busy the machine is. */
    async inNoTime(steps) {
      const toggle = () => child.kill('SIGUSR2') && once(child.stdout, 'data');
      await toggle();
      return steps().finally(toggle);
    },
    /** Resolves to the exit status. */
    async stop(signal = 'SIGTERM') {
      if (child.kill(signal)) await once(child, 'exit');
      return child.exitCode;
    },
    async restart(signal = 'SIGTERM') {
      await server.stop(signal);
      await server.start();
    },
    async close() {
      await server.stop('SIGKILL');
      folder.remove();
    },
  };
  await server.start().catch((error) => {
    folder.remove();
    throw error;
  });
  return server;
}
