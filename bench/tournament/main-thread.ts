import { readFileSync } from 'node:fs';

/** CPU time, which Linux counts for each thread, so other work on the machine hardly moves it. */
export function mainThreadMs(pid = process.pid): number {
  return Number(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
}
