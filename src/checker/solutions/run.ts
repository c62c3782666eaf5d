import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SubmittedProgram } from '../../submissions/sandbox/program.ts';
import { type Running, start } from '../../submissions/sandbox/start.ts';
import { MachineError } from '../../submissions/sandbox/verdict.ts';
import { tellExcess } from './excess.ts';
import { lastWordsIn, readable } from './output.ts';
import type { LimitTime, Startup } from './solution.ts';

const KEPT_CHARACTERS = 8000;
const QUIET_MS = 40;
const MAX_WAITS_FOR_QUIET = 5;

/** One start of a solution, in a fresh copy. Only the end of its output is kept. */
export class Run {
  readonly running: Running;
  /** Resolves to a clause such as "it ended with status 1". Rejects if the machine ended it. */
  readonly ended: Promise<string>;
  readonly limitTime: LimitTime;
  #output = '';
  #sinceRequest = 0;

  constructor(program: SubmittedProgram, { signal, onDoubt }: Startup) {
    signal?.throwIfAborted();
    const running = start(program);
    const kill = (): void => running.kill();
    this.running = running;
    this.listenTo(running.stderr);
    signal?.addEventListener('abort', kill);
    this.ended = running.ended.then(({ status, signal: killer, exceeded, error, doubtful }) => {
      signal?.removeEventListener('abort', kill);
      if (error instanceof MachineError) throw error;
      if (doubtful) onDoubt?.();
      if (error) return `it could not be run (${error.message})`;
      const ending = killer ? `was ended by ${killer}` : `ended with status ${status}`;
      const how = exceeded ? tellExcess(exceeded) : ending;
      return `it ${how}${lastWordsIn(this.#output)}`;
    });
    this.ended.catch(() => {});
    this.limitTime = (seconds, expire) =>
      running.limitTime(seconds, (doubtful) => {
        if (doubtful) onDoubt?.();
        expire();
      });
  }

  listenTo(stream: Readable): void {
    stream.setEncoding('utf8').on('data', (text: string) => {
      this.#output = (this.#output + text).slice(-KEPT_CHARACTERS);
      this.#sinceRequest += text.length;
    });
  }

  beginRequest(): void {
    this.#sinceRequest = 0;
  }

  /** What it has printed since the last request began, or else since its start. */
  output(): string {
    return this.#sinceRequest > 0 ? readable(this.#output.slice(-this.#sinceRequest)) : '';
  }

  async quiet(): Promise<void> {
    for (
      let waits = 0, seen = -1;
      waits < MAX_WAITS_FOR_QUIET && seen < this.#sinceRequest;
      waits++
    ) {
      seen = this.#sinceRequest;
      await sleep(QUIET_MS);
    }
  }

  async stop(): Promise<void> {
    this.running.kill();
    await this.ended;
  }
}
