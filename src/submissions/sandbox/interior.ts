import { closeSync, openSync, statfsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { killProcess } from '../../system/descendants.ts';
import { heldBytes, namesIn, read, shareOfBytes, statOf, sum, threadsOf } from './proc.ts';
import { type Limits, MB } from './program.ts';
import type { Excess } from './verdict.ts';

/** What the kernel needs for a file, however empty. */
const BYTES_PER_FILE = 1024;
const MS_PER_TICK = 10;

/** How a sandbox's processes have fared on the CPUs so far. */
export interface Effort {
  readonly ranMs: number;
  /** Of the thread that has run longest. */
  readonly busiestMs: number;
  /** Ready to run, while others had the CPUs. */
  readonly waitedMs: number;
  /** Whether any of them is running now, or is waiting for a CPU or for the disk. */
  readonly isBusy: boolean;
}

/**
 * A sandbox, seen from outside. Its folders are held open, so the program cannot swap them for
 * links, and its files outlast its processes.
 */
export class Interior {
  /** Of its first process, which is bubblewrap's and takes the others with it. */
  readonly pid: number;
  readonly #descriptors: readonly number[];
  readonly #proc: string;
  /** A path by which this process and its children reach the program's copy. */
  readonly work: string;

  constructor(pid: number, work: string) {
    this.pid = pid;
    this.#descriptors = ['/proc', work].map((path) => openSync(`/proc/${pid}/root${path}`, 'r'));
    const [procFd, workFd] = this.#descriptors;
    this.#proc = `/proc/self/fd/${procFd}`;
    this.work = `/proc/${process.pid}/fd/${workFd}`;
  }

  /** The folder in /proc of each of the program's processes. */
  processes(): string[] {
    const pids = namesIn(this.#proc).filter((name) => Number(name) > 1);
    return pids.map((pid) => `${this.#proc}/${pid}`);
  }

  diskBytes(): number {
    const { bsize, blocks, bfree, files, ffree } = statfsSync(this.work);
    return (blocks - bfree) * bsize + (files - ffree) * BYTES_PER_FILE;
  }

  /** The limit that it is over, as a clause. */
  excess({ diskMb, memoryMb }: Limits): Excess | undefined {
    const disk = this.diskBytes();
    if (disk > diskMb * MB) return { limit: 'disk', most: diskMb };
    // A process whose first thread has ended shows its memory only under the others.
    const threads = this.processes().flatMap((folder) => threadsOf(folder).slice(-1));
    const isOver = (bytesOf: (thread: string) => number): boolean =>
      sum(threads.map(bytesOf)) + disk > memoryMb * MB;
    return isOver(heldBytes) && isOver(shareOfBytes)
      ? { limit: 'memory', most: memoryMb }
      : undefined;
  }

  effort(): Effort {
    const processes = this.processes();
    const threads = processes.flatMap(threadsOf);
    // The first process reaps orphans. Fields 14 to 17 are a process's time and its children's.
    const ticks = [`${this.#proc}/1`, ...processes].flatMap((folder) =>
      statOf(folder).slice(11, 15),
    );
    const nanoseconds = threads.map((thread) => read(`${thread}/schedstat`).split(' ').map(Number));
    return {
      ranMs: sum(ticks) * MS_PER_TICK,
      busiestMs: Math.max(0, ...nanoseconds.map(([ran = 0]) => ran)) / 1e6,
      waitedMs: sum(nanoseconds.map(([, waited = 0]) => waited)) / 1e6,
      isBusy: threads.some((thread) => ['R', 'D'].includes(statOf(thread)[0]!)),
    };
  }

  /** Ends every process. The first stays until all the others have gone. */
  async empty(): Promise<void> {
    while (!['', 'Z', 'X'].includes(statOf(`${this.#proc}/1`)[0]!)) {
      killProcess(this.pid);
      await sleep(1);
    }
  }

  close(): void {
    for (const descriptor of this.#descriptors) closeSync(descriptor);
  }
}
