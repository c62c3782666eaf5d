import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsdown';
import { afterAll, onTestFinished } from 'vitest';

export const NOBODY = 65_534;

/** Open to every user, as the checkout may not be. */
const commons = mkdtempSync(join(tmpdir(), 'regatta-sandbox-test-'));
chmodSync(commons, 0o777);
afterAll(() => rmSync(commons, { recursive: true, force: true }));

let bundled: Promise<unknown> | undefined;

export function folderOf(files = {}, uid = process.getuid()) {
  const folder = mkdtempSync(join(commons, 'folder-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  if (uid !== process.getuid()) execFileSync('chown', ['-R', `${uid}:${uid}`, folder]);
  return folder;
}

/** A process of its own that uses the door. It leaves when `child` is disconnected. */
export async function openDoor({ uid = process.getuid(), env = {}, stdio = [] } = {}) {
  bundled ??= build({
    config: false,
    entry: fileURLToPath(new URL('door-process.ts', import.meta.url)),
    outDir: join(commons, 'bundle'),
    deps: { alwaysBundle: [/./], onlyBundle: false },
    dts: false,
    logLevel: 'silent',
  });
  await bundled;
  const child = fork(join(commons, 'bundle', 'door-process.mjs'), {
    ...(uid !== process.getuid() && { uid, gid: uid }),
    cwd: commons,
    env: { PATH: process.env.PATH, HOME: folderOf({}, uid), TMPDIR: folderOf({}, uid), ...env },
    execArgv: [],
    stdio: ['ignore', 'inherit', 'pipe', 'ipc', ...stdio],
  });
  const door = { child, stderr: '' };
  child.stderr.on('data', (text) => {
    door.stderr += text;
  });
  const waiting = [];
  child.on('message', ({ id, value, message }) =>
    message ? waiting[id].reject(new Error(message)) : waiting[id].resolve(value),
  );
  for (const call of ['choose', 'run', 'build', 'setup', 'serve']) {
    door[call] = (...args) =>
      new Promise((resolve, reject) => {
        child.send({ id: waiting.push({ resolve, reject }) - 1, call, args });
      });
  }
  return door;
}

export async function doorForTest(options) {
  const door = await openDoor(options);
  onTestFinished(() => door.child.kill());
  return door;
}

/** A server on this machine's loopback, for as long as the test lasts. */
export async function listenForTest(answer = (_, response) => response.end('reached')) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  return server.address().port;
}

/** The ids of the processes with this word on their command line. */
export function processesMarked(mark) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(mark);
    } catch {
      return false;
    }
  });
}
