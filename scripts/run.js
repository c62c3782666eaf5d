import { spawnSync } from 'node:child_process';

/** Runs a command in view of the user, and ends this script if it fails. */
export function run(command, args, env = {}) {
  const { status } = spawnSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, ...env },
    // Windows starts npm and the packages' commands only through a shell.
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}
