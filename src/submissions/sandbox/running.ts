import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import { PassThrough, type Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { killGroup } from '../../system/process-group.ts';
import type { Listener } from './listeners.ts';
import { MB } from './program.ts';
import type { Excess } from './verdict.ts';
import { attributed, MachineError, type Verdict } from './verdict.ts';

/** How long the pipes may stay open after the end, held by a process that left the group. */
const DRAIN_MS = 500;
/** Java announces the options that the sandbox gives it. */
const JAVA_NOTICE = /^Picked up JAVA_TOOL_OPTIONS: -XX:MaxRAM=.*\n/gm;

/** Stops a clock that has not run out. */
export type Cancel = () => void;

/** One run of a program, with all that it starts, in a sandbox or not. */
export abstract class Running {
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** Once it has gone, and all its output has been passed on. Never rejects. */
  readonly ended: Promise<Verdict>;
  protected readonly child: ChildProcessWithoutNullStreams;
  #outputBytes = 0;
  #exceeded: Excess | undefined;
  protected wasKilled = false;

  constructor(child: ChildProcessWithoutNullStreams, outputMb: number) {
    this.child = child;
    let error: Error | undefined;
    child.on('error', (cause) => {
      error = attributed(cause);
    });
    if (!child.stdio) throw new MachineError('This machine has too many files open.');
    // Writing to a program that has gone fails, and its exit says more.
    child.stdin.on('error', () => {});
    this.stdout = this.#counted(child.stdout, outputMb, (bytes) => bytes);
    this.stderr = this.#counted(child.stderr, outputMb, withoutJavaNotice);
    child.once('exit', () => {
      const drain = setTimeout(() => setImmediate(() => this.#dropPipes()), DRAIN_MS);
      child.once('close', () => clearTimeout(drain));
    });
    this.ended = new Promise((resolve) => {
      child.once('close', async (status, signal) => {
        const verdict = await this.conclude({ status, signal, error, doubtful: false });
        await nextTurn();
        const exceeded = this.#exceeded ?? verdict.exceeded;
        // That is how the kernel ends a process when the machine runs out of memory.
        const doubtful = verdict.signal === 'SIGKILL' && !this.wasKilled && !exceeded;
        resolve({ ...verdict, exceeded, doubtful });
      });
    });
  }

  /** False if there is no such program, of which `ended` tells more. */
  get hasStarted(): boolean {
    return this.child.pid !== undefined;
  }

  send(text: string): void {
    this.#outputBytes = 0;
    this.child.stdin.write(text);
  }

  endInput(): void {
    this.child.stdin.end();
  }

  kill(): void {
    this.wasKilled = true;
    killGroup(this.child.pid);
  }

  /** A connection to one of its ports, even on a loopback of its own. */
  connect(listener: Listener): Promise<Socket> {
    this.#outputBytes = 0;
    return this.dial(listener);
  }

  /** Where it accepts TCP connections, lowest port first. Undefined on systems other than Linux. */
  abstract listeners(): Promise<Listener[] | undefined>;

  /** Calls `expire` once it has had this long, saying whether the machine's load may be to blame. */
  abstract limitTime(seconds: number, expire: (doubtful: boolean) => void): Cancel;

  protected abstract dial(listener: Listener): Promise<Socket>;

  /** Cleans up, and adds what it knows to how the child ended. */
  protected abstract conclude(verdict: Verdict): Promise<Verdict>;

  protected stopFor(exceeded: Excess): void {
    this.#exceeded ??= exceeded;
    this.kill();
  }

  #counted(source: Readable, outputMb: number, clean: (bytes: Buffer) => Buffer): Readable {
    const output = new PassThrough();
    source.on('data', (bytes: Buffer) => {
      this.#outputBytes += bytes.length;
      if (this.#outputBytes > outputMb * MB) this.stopFor({ limit: 'output', most: outputMb });
      else output.write(clean(bytes));
    });
    source.once('close', () => output.end());
    return output;
  }

  #dropPipes(): void {
    for (const pipe of this.child.stdio) pipe?.destroy();
  }
}

function withoutJavaNotice(bytes: Buffer): Buffer {
  return Buffer.from(bytes.toString('latin1').replace(JAVA_NOTICE, ''), 'latin1');
}
