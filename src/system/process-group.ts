// A program may start others of its own. Each leads a process group, so that they all end with it.
import {
  type ChildProcessWithoutNullStreams,
  type SpawnOptionsWithoutStdio,
  spawn,
  spawnSync,
} from 'node:child_process';
import { constants } from 'node:os';

/** A line for the shell, or a program and its arguments. */
export type Command = string | readonly string[];

const WINDOWS = process.platform === 'win32';
const leaders = new Set<number>();
let guarding = false;

export function startGroup(
  command: Command,
  given: SpawnOptionsWithoutStdio = {},
): ChildProcessWithoutNullStreams {
  guardExit();
  const options = { ...given, detached: !WINDOWS, windowsHide: true };
  const child =
    typeof command === 'string'
      ? spawn(command, { ...options, shell: true })
      : spawn(command[0]!, command.slice(1), options);
  if (child.pid !== undefined) leaders.add(child.pid);
  child.once('exit', () => killGroup(child.pid));
  return child;
}

export function killGroup(leader: number | undefined): void {
  if (leader === undefined || !leaders.delete(leader)) return;
  try {
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(leader), '/t', '/f']);
    else process.kill(-leader, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}

/** Ctrl-C does not reach another group, and a signal by itself runs no exit handler. */
function guardExit(): void {
  if (guarding) return;
  guarding = true;
  process.on('exit', () => leaders.forEach(killGroup));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => {
      // Another listener means to end this process in its own time.
      if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
    });
  }
}
