import type { Socket } from 'node:net';
import { availableParallelism, loadavg } from 'node:os';
import { descendantsOf, killDescendants, killProcess } from '../../system/descendants.ts';
import { startGroup } from '../../system/process-group.ts';
import { dialHere, type Listener, listenersOf } from './listeners.ts';
import type { TypedProgram } from './program.ts';
import { type Cancel, Running } from './running.ts';
import type { Verdict } from './verdict.ts';

/** What can be done about somebody else's program with no sandbox. */
export interface Precautions {
  readonly outputMb: number;
  cleanUp?(): void;
  /** Its processes, even those that have left it. */
  daemons?(): number[];
}

const foreign = new Set<Unsandboxed>();
// Ahead of the groups' own guard, after which the children have no parent to be found by.
process.prependListener('exit', () => {
  for (const running of foreign) running.kill();
});

/** A program that has all of the user's rights. */
export class Unsandboxed extends Running {
  readonly #precautions: Precautions | undefined;

  constructor({ command, folder, env }: TypedProgram, precautions?: Precautions) {
    const child = startGroup(command, { cwd: folder, env: { ...process.env, ...env } });
    super(child, precautions?.outputMb ?? Infinity);
    this.#precautions = precautions;
    if (precautions) foreign.add(this);
    child.once('exit', () => foreign.delete(this));
  }

  override kill(): void {
    if (foreign.delete(this) && this.hasStarted) killDescendants(this.child.pid!);
    super.kill();
    this.#precautions?.daemons?.().forEach(killProcess);
  }

  async listeners(): Promise<Listener[] | undefined> {
    const { pid } = this.child;
    if (process.platform !== 'linux') return undefined;
    if (pid === undefined) return [];
    const members = [pid, ...descendantsOf(pid), ...(this.#precautions?.daemons?.() ?? [])];
    const owners = members.map((member) => `/proc/${member}`);
    return listenersOf(process.pid, owners);
  }

  limitTime(seconds: number, expire: (doubtful: boolean) => void): Cancel {
    // Nothing here tells its own slowness from the machine's, but for a queue at the CPUs.
    const isDoubtful = (): boolean => !!this.#precautions && loadavg()[0]! > availableParallelism();
    const timer = setTimeout(() => expire(isDoubtful()), seconds * 1000);
    return () => clearTimeout(timer);
  }

  protected dial(listener: Listener): Promise<Socket> {
    return dialHere(listener);
  }

  protected async conclude(verdict: Verdict): Promise<Verdict> {
    this.#precautions?.daemons?.().forEach(killProcess);
    this.#precautions?.cleanUp?.();
    return verdict;
  }
}
