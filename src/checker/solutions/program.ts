import type { ChildProcess, SpawnOptionsWithoutStdio } from 'node:child_process';
import { killDescendants } from '../../system/descendants.ts';
import { killGroup, startGroup } from '../../system/process-group.ts';
import { excerpt } from './solution.ts';

const KEPT_CHARACTERS = 4000;
const LAST_LINES = 6;
/** A stack's frames and Node's version would crowd out the error that they follow. */
const NOISE = /^\s*(at\s|Node\.js v|\^*$)/;

/** A process of the candidate's, with all that it starts. Only the end of its output is kept. */
export class Program {
  readonly child: ChildProcess;
  /** Resolves to a clause such as "it ended with status 1". */
  readonly ended: Promise<string>;
  #output = '';

  readonly #kill = (): void => {
    const { pid, exitCode, signalCode } = this.child;
    if (pid !== undefined && exitCode === null && signalCode === null) killDescendants(pid);
    killGroup(pid);
  };

  constructor(command: string | readonly string[], options: SpawnOptionsWithoutStdio) {
    const child = startGroup(command, options);
    this.child = child;
    // Ahead of the group's own guard, after which the children have no parent to be found by.
    process.prependListener('exit', this.#kill);
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        this.#output = (this.#output + text).slice(-KEPT_CHARACTERS);
      });
    }
    this.ended = new Promise((resolve) => {
      child.once('error', (error) => resolve(`it could not be run (${error.message})`));
      child.once('exit', (status, signal) => {
        const how = signal ? `it was ended by ${signal}` : `it ended with status ${status}`;
        // Its last words may still be in the pipe, which a stray child may hold open for ever.
        const tell = (): void => resolve(how + this.lastWords());
        child.once('close', tell);
        setTimeout(tell, 500).unref();
      });
    });
  }

  /** Empty, or a clause to end a sentence with. */
  lastWords(): string {
    const lines = this.#output.split('\n').filter((line) => !NOISE.test(line));
    const shown = lines.slice(-LAST_LINES).map(excerpt).join(' ⏎ ');
    return shown && `. Its last output: ${shown}`;
  }

  async stop(): Promise<void> {
    process.off('exit', this.#kill);
    this.#kill();
    for (const stream of this.child.stdio) stream?.destroy();
    await this.ended;
  }
}
