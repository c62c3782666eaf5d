import { readFileSync } from 'node:fs';

export function isAlive(pid) {
  try {
    process.kill(Number(pid), 0);
    // In a container, nobody may collect a dead orphan: it stays behind in state Z.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
