// A launcher may leave its server running and exit. The program then lasts as long as what it left.
import { readlinkSync } from 'node:fs';
import { namesIn, read } from './proc.ts';
import type { Command } from './program.ts';

/** With no sandbox, a process that has left its parent and its group is known by this variable. */
const MARK = 'REGATTA_COPY';

/** The two that stay are bubblewrap and this shell. */
export function lastingInSandbox(command: Command): Command {
  const wait = 'while set -- /proc/[0-9]*; [ $# -gt 2 ]; do sleep 0.1; done';
  return ['/bin/sh', '-c', `"$@" && ${wait}`, 'sh', ...wordsOf(command)];
}

export function lastingIn(copy: string, command: Command): Command {
  if (process.platform === 'win32') return command;
  const isLeft =
    process.platform === 'linux' ? `grep -qsF "${MARK}=$0" /proc/[0-9]*/environ` : 'true';
  const script = `${MARK}="$0" "$@" && while ${isLeft}; do sleep 0.1; done`;
  return ['/bin/sh', '-c', script, copy, ...wordsOf(command)];
}

/** The processes that came from a program in this copy. Only Linux tells. */
export function processesFrom(copy: string): number[] {
  const isFromCopy = (pid: number): boolean =>
    read(`/proc/${pid}/environ`).includes(`${MARK}=${copy}\0`) ||
    `${folderOf(pid)}/`.startsWith(`${copy}/`);
  return namesIn('/proc').map(Number).filter(Number.isInteger).filter(isFromCopy);
}

function folderOf(pid: number): string {
  try {
    return readlinkSync(`/proc/${pid}/cwd`);
  } catch {
    return '';
  }
}

function wordsOf(command: Command): readonly string[] {
  return typeof command === 'string' ? ['/bin/sh', '-c', command] : command;
}
