// Readers of Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

const CLOSE_ON_EXEC = 0o2000000;

/** This process's descriptors that a child would inherit. */
export function inheritedDescriptors(): number[] {
  return namesIn('/proc/self/fdinfo')
    .map(Number)
    .filter((fd) => {
      const flags = /^flags:\s*(\d+)/m.exec(read(`/proc/self/fdinfo/${fd}`))?.[1];
      return flags !== undefined && (Number.parseInt(flags, 8) & CLOSE_ON_EXEC) === 0;
    });
}

/** Quick to read, but it counts a page again for each process that shares it after a fork. */
export function heldBytes(thread: string): number {
  return bytesIn(read(`${thread}/status`), /^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm);
}

export function shareOfBytes(thread: string): number {
  const shares = /^(?:Pss_Anon|Pss_Shmem|SwapPss):\s*(\d+)/gm;
  return bytesIn(read(`${thread}/smaps_rollup`), shares) || heldBytes(thread);
}

function bytesIn(table: string, kilobytes: RegExp): number {
  return 1024 * sum(Array.from(table.matchAll(kilobytes), (match) => match[1]!));
}

export function threadsOf(folder: string): string[] {
  return namesIn(`${folder}/task`).map((thread) => `${folder}/task/${thread}`);
}

/** From the third field on: the second is a name, which may hold anything. */
export function statOf(folder: string): string[] {
  const stat = read(`${folder}/stat`);
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

export function sum(numbers: readonly (number | string)[]): number {
  return numbers.reduce<number>((total, number) => total + Number(number), 0);
}

/** A process may end at any moment, and its files in /proc go with it. */
export function read(path: string): string {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    return '';
  }
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
