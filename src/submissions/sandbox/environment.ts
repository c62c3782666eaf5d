// The world that a sandboxed program wakes up in, which is the same for every program of a run.
import { chmodSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { sandboxUser, WORK } from './bubblewrap.ts';
import { mountsFor, systemParts } from './mounts.ts';
import type { Sandbox } from './program.ts';
import { newFolder } from './scratch.ts';
import { findToolchain, SYSTEM_PATH } from './toolchain.ts';

/** Where a setup's `pip install` puts things, as the toolchain is read-only. */
export const PACKAGES = `${WORK}/.packages`;
const PROGRAMS = '/regatta/bin';

export async function furnish(bwrap: string, hidden: readonly string[]): Promise<Sandbox> {
  const { parts, programs, venvBin, env } = await findToolchain();
  const folders = parts.filter((part) => part.endsWith('/bin') && !SYSTEM_PATH.includes(part));
  const path = [venvBin ?? [], PROGRAMS, folders, SYSTEM_PATH, `${PACKAGES}/bin`].flat();
  return {
    bwrap,
    mounts: [
      ...mountsFor([...systemParts(), ...parts], [...hidden, homedir(), tmpdir(), process.cwd()]),
      ...['--dir', PROGRAMS],
      ...Object.entries(programs).flatMap(([name, at]) => ['--symlink', at, `${PROGRAMS}/${name}`]),
      ...standIns(),
    ],
    env: {
      ...env,
      PATH: [...new Set(path)].join(':'),
      HOME: '/tmp',
      LANG: 'C.UTF-8',
      PYTHONPATH: PACKAGES,
      // Numerical libraries start a thread for each core, and threads are limited.
      OMP_NUM_THREADS: '1',
      npm_config_update_notifier: 'false',
    },
  };
}

/** Programs expect to find their user's name, and the address of `localhost`. */
function standIns(): string[] {
  const [uid, gid] = sandboxUser();
  const folder = newFolder();
  const files = {
    passwd: `sandbox:x:${uid}:${gid}::/tmp:/bin/sh\n`,
    hosts: '127.0.0.1 localhost sandbox\n::1 localhost\n',
  };
  return Object.entries(files).flatMap(([name, text]) => {
    writeFileSync(join(folder, name), text);
    chmodSync(join(folder, name), 0o644);
    return ['--ro-bind', join(folder, name), `/etc/${name}`];
  });
}
