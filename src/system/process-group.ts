// A bot may start programs of its own. Each bot leads a process group, so that they all end with it.
import {
  type ChildProcessWithoutNullStreams,
  type SpawnOptionsWithoutStdio,
  spawn,
  spawnSync,
} from 'node:child_process';
import { constants } from 'node:os';

/** A line for the shell, or a program and its arguments. */
export type Command = string | readonly string[];
export type BotCommand = Command;

export interface Program {
  readonly command: BotCommand;
  /** Where it runs, if not in this process's folder. */
  readonly folder?: string;
  /** Changes to this process's environment, where `undefined` removes a variable. */
  readonly env?: NodeJS.ProcessEnv;
}

const MAX_OUTPUT_LENGTH = 4000;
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

export function placeOf({ folder, env }: Program): SpawnOptionsWithoutStdio {
  return { cwd: folder, env: { ...process.env, ...env } };
}

/** Runs a program to its end. The status is null if it could not start, or had to be killed. */
export function runGroup(
  program: Program,
  seconds: number,
  signal?: AbortSignal,
): Promise<{ status: number | null; output: string }> {
  const child = startGroup(program.command, placeOf(program));
  const kill = (): void => {
    killGroup(child.pid);
    // A process that has left the group may hold them open.
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const timer = setTimeout(kill, seconds * 1000);
  signal?.addEventListener('abort', kill);
  let output = '';
  for (const pipe of [child.stdout, child.stderr]) {
    pipe.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(0, MAX_OUTPUT_LENGTH);
    });
  }
  child.stdin.on('error', () => {}).end();
  // A program that cannot start also closes.
  child.on('error', () => {});
  return new Promise((resolve) => {
    child.once('close', (status) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', kill);
      resolve({ status: child.pid === undefined ? null : status, output });
    });
  });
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
