import { spawnSync } from 'node:child_process';

export function descendantsOf(ancestor: number): number[] {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  const processes = [...(stdout ?? '').matchAll(/^ *(\d+) +(\d+)$/gm)];
  const family = new Set([ancestor]);
  // A set's iterator reaches what is added on the way.
  for (const member of family) {
    for (const [, pid, parent] of processes) if (Number(parent) === member) family.add(Number(pid));
  }
  family.delete(ancestor);
  return [...family];
}

/** Ends all that descends from a process, even what has left its group. On Windows, `killGroup` does. */
export function killDescendants(ancestor: number): void {
  descendantsOf(ancestor).forEach(killProcess);
}

export function killProcess(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
