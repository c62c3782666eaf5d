import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { freePort } from './postgres.ts';
import { scratchFolder } from './scratch.ts';

const PROGRAM = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find(existsSync);

export const hasPgBouncer = PROGRAM !== undefined;

/** A PgBouncer with its default settings, in front of a database. */
export async function startPgBouncer(database, mode) {
  const url = new URL(database);
  const folder = scratchFolder();
  chmodSync(folder.path, 0o755);
  const port = await freePort();
  const [users, settings] = ['users.txt', 'pgbouncer.ini'].map((name) => join(folder.path, name));
  writeFileSync(users, `"${url.username}" "${url.password}"\n`);
  writeFileSync(
    settings,
    `[databases]
* = host=127.0.0.1 port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = ${users}
pool_mode = ${mode}
`,
  );
  // PgBouncer refuses to run as root.
  const child = spawn(PROGRAM, [...(process.getuid?.() === 0 ? ['-u', 'postgres'] : []), settings]);
  await new Promise((resolve, reject) => {
    let said = '';
    child.on('close', () => reject(new Error(said)));
    child.stderr.on('data', (text) => {
      said += text;
      if (said.includes('process up')) resolve();
    });
  });
  url.port = port;
  return {
    url: url.href,
    async close() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
      folder.remove();
    },
  };
}
