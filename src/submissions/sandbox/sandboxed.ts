import type { Socket } from 'node:net';
import { constants } from 'node:os';
import { printable } from '../../system/printable.ts';
import { limitOwnTime } from './deadline.ts';
import type { Interior } from './interior.ts';
import { launch } from './launch.ts';
import { dialHere, type Listener, listenersOf } from './listeners.ts';
import { Loopback } from './loopback.ts';
import { type Limits, limitsOf, type Sandbox, type SubmittedProgram } from './program.ts';
import { type Cancel, Running } from './running.ts';
import { MachineError, type Verdict } from './verdict.ts';

const WATCH_MS = 50;
const KEPT_LETTERS = 1000;

/** Takes what a program left when it succeeded, and says what it did wrong if that cannot be done. */
export type Collect = (interior: Interior) => Promise<Pick<Verdict, 'error' | 'exceeded'>>;

export class Sandboxed extends Running {
  readonly #limits: Limits;
  readonly #sharesNetwork: boolean;
  readonly #collect: Collect | undefined;
  readonly #opened: Promise<void>;
  /** While there is anything to look at. */
  #interior: Interior | undefined;
  #loopback: Loopback | undefined;
  #watch: NodeJS.Timeout | undefined;
  #firstWords = '';

  constructor(program: SubmittedProgram, sandbox: Sandbox, collect?: Collect) {
    const { child, opened } = launch(program, sandbox);
    super(child, limitsOf(program).outputMb);
    this.#limits = limitsOf(program);
    this.#sharesNetwork = program.network === 'host';
    this.#collect = collect;
    // Bubblewrap writes one line in several pieces.
    child.stderr.on('data', (bytes: Buffer) => {
      if (this.#firstWords.length < KEPT_LETTERS) this.#firstWords += bytes.toString();
    });
    this.#opened = opened.then((interior) => {
      this.#interior = interior;
      if (interior) this.#watch = setInterval(() => this.#enforceLimits(interior), WATCH_MS);
    });
  }

  async listeners(): Promise<Listener[]> {
    await this.#opened;
    if (!this.#interior) return [];
    const owners = this.#sharesNetwork ? this.#interior.processes() : undefined;
    return listenersOf(this.#interior.pid, owners);
  }

  limitTime(seconds: number, expire: (doubtful: boolean) => void): Cancel {
    return limitOwnTime(seconds * 1000, () => this.#interior?.effort(), expire);
  }

  protected async dial(listener: Listener): Promise<Socket> {
    if (this.#sharesNetwork) return dialHere(listener);
    await this.#opened;
    if (!this.#interior) throw Object.assign(new Error('It has ended.'), { code: 'ECONNREFUSED' });
    this.#loopback ??= new Loopback(this.#interior.pid);
    return this.#loopback.dial(listener);
  }

  protected async conclude(ending: Verdict): Promise<Verdict> {
    await this.#opened;
    const interior = this.#interior;
    this.#interior = undefined;
    clearInterval(this.#watch);
    this.#loopback?.close();
    if (!interior) return this.wasKilled ? ending : { ...ending, error: this.#refusal(ending) };
    try {
      await interior.empty();
      // The program cannot reach bubblewrap, so a signal to that came from outside.
      if (ending.signal && !this.wasKilled) {
        return { ...ending, error: new MachineError(`A sandbox was killed by ${ending.signal}.`) };
      }
      const exceeded = interior.excess(this.#limits);
      const verdict = { ...ending, ...signalIn(ending), exceeded };
      if (ending.status !== 0 || exceeded) return verdict;
      return { ...verdict, ...(await this.#collect?.(interior)) };
    } finally {
      interior.close();
    }
  }

  #enforceLimits(interior: Interior): void {
    const exceeded = interior.excess(this.#limits);
    if (exceeded) this.stopFor(exceeded);
  }

  #refusal({ error, signal, status }: Verdict): MachineError {
    const [firstLine = ''] = this.#firstWords.split('\n');
    const cause = error?.message ?? (printable(firstLine) || signal || `status ${status}`);
    return new MachineError(`The sandbox did not start (${cause}).`);
  }
}

/** Bubblewrap tells of a signal as a shell does. */
function signalIn({ status }: Verdict): Pick<Verdict, 'status' | 'signal'> | undefined {
  const found = Object.entries(constants.signals).find(([, number]) => 128 + number === status);
  return found && { status: null, signal: found[0] };
}
