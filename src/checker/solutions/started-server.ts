import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Listener } from '../../submissions/sandbox/listeners.ts';
import type { SubmittedProgram } from '../../submissions/sandbox/program.ts';
import { removeFolder } from '../../submissions/sandbox/scratch.ts';
import { MachineError } from '../../submissions/sandbox/verdict.ts';
import { explain, type HttpAnswer, type HttpRequest } from './exchange.ts';
import { HttpSolution } from './http-solution.ts';
import { lastWordsIn } from './output.ts';
import { demandFree, isSamePort, likelyListeners, portTaken, ranked } from './ports.ts';
import { Run } from './run.ts';
import {
  forShell,
  NoAnswer,
  type Ran,
  type Startup,
  sharesPorts,
  Unreachable,
} from './solution.ts';

const SECONDS_TO_LISTEN = 30;
const LOOK_EVERY_MS = 40;
const MS_TO_NOTICE_A_CRASH = 300;
/** How long after a port of another kind the server's own may open. */
const SECONDS_FOR_ANOTHER_PORT = 3;
const MAX_PORTS = 4;
const PORT_TAKEN = /EADDRINUSE|Address already in use|Only one usage of each socket/i;

/** A server that the checker starts, and finds wherever it listens. */
export class StartedServer extends HttpSolution {
  readonly #program: SubmittedProgram;
  readonly #givenPort: number;
  /** The ports that have been judged, and last the one that is being. */
  readonly #ports: number[] = [];
  #guesses: Listener[] = [];
  #run: Run | undefined;
  #listener: Listener | undefined;
  /** The connection that found it. A simple server may crash on one that brings no request. */
  #spare: Socket | undefined;

  constructor(program: SubmittedProgram, port: number, startup: Startup) {
    super('', startup);
    this.#program = program;
    this.#givenPort = port;
  }

  ran(): Ran {
    const { command, within = '.' } = this.#program;
    const port = this.#listener?.port;
    return { command: asTyped(command), folder: within, ...(port && { port }) };
  }

  output(): string {
    return this.#run?.output() ?? '';
  }

  override async ask(request: HttpRequest, share: number): Promise<HttpAnswer> {
    const run = this.#run;
    if (!run) throw new NoAnswer('gone', 'a server that did not start again');
    run.beginRequest();
    try {
      const spare = this.#spare;
      this.#spare = undefined;
      const socket = spare ?? (await run.running.connect(this.#listener!).catch(refuse));
      const answer = await super.ask(request, share, { socket, limitTime: run.limitTime });
      // A framework may print the traceback after it has answered.
      if (answer.status === 500) await run.quiet();
      return answer;
    } catch (error) {
      if (!(error instanceof NoAnswer) || error.trouble === 'silent') throw error;
      const ending = await within(run, MS_TO_NOTICE_A_CRASH / 1000, run.ended);
      throw ending ? new NoAnswer('broken', `a crash: ${ending}`) : error;
    }
  }

  override async restart(): Promise<boolean> {
    await this.#stop();
    if (sharesPorts(this.startup)) await demandFree(this.#givenPort);
    if (process.platform !== 'linux') this.#guesses = await likelyListeners(this.#givenPort);
    const run = new Run(this.#program, this.startup);
    run.listenTo(run.running.stdout);
    this.#run = run;
    this.isWarm = false;
    const { secondsToStart = SECONDS_TO_LISTEN } = this.startup;
    const known = this.#ports.at(-1);
    const found = await this.#await(run, secondsToStart, (port) => isSamePort(port, known ?? port));
    if (typeof found === 'object') {
      if (known === undefined) this.#ports.push(found.port);
      this.#listener = found;
      this.base = `http://localhost:${found.port}`;
      return true;
    }
    const output = run.output();
    await this.#stop();
    if (sharesPorts(this.startup) && PORT_TAKEN.test(output)) throw portTaken('Its port');
    const cause = found
      ? `before it listened on any port, ${found}`
      : `it did not listen on any port in ${secondsToStart} s${lastWordsIn(output)}`;
    throw new Unreachable(cause, output);
  }

  async tryAnotherPort(): Promise<boolean> {
    const run = this.#run;
    if (!run || this.#ports.length === MAX_PORTS) return false;
    const isUsual = this.#ports.length > 1 || this.#ports[0] === this.#givenPort;
    const isNew = (port: number): boolean => !this.#ports.some((each) => isSamePort(each, port));
    const found = await this.#await(run, isUsual ? 0 : SECONDS_FOR_ANOTHER_PORT, isNew);
    if (typeof found !== 'object') return false;
    this.#ports.push(found.port);
    return this.restart();
  }

  override async close(): Promise<void> {
    await this.#stop().finally(() => removeFolder(this.#program.files));
  }

  async #stop(): Promise<void> {
    const run = this.#run;
    this.#spare?.destroy();
    this.#run = this.#spare = undefined;
    await run?.stop();
  }

  /** Resolves to where it listens, to how it ended, or to nothing once the time is up. */
  async #await(
    run: Run,
    seconds: number,
    isWanted: (port: number) => boolean,
  ): Promise<Listener | string | undefined> {
    let isLate = seconds === 0;
    const cancel = run.limitTime(Math.max(seconds, 1), () => {
      isLate = true;
    });
    try {
      for (let isLastLook = false; !isLastLook; ) {
        isLastLook = isLate;
        const listeners = (await run.running.listeners()) ?? this.#guesses;
        for (const listener of ranked(listeners, this.#givenPort)) {
          if (isWanted(listener.port) && (await this.#connect(run, listener))) return listener;
        }
        const ending = await Promise.race([run.ended, sleep(LOOK_EVERY_MS)]);
        if (ending) return ending;
      }
      return undefined;
    } finally {
      cancel();
    }
  }

  async #connect(run: Run, listener: Listener): Promise<boolean> {
    this.#spare?.destroy();
    this.#spare = await run.running.connect(listener).catch((error: unknown) => {
      if (error instanceof MachineError) throw error;
      return undefined;
    });
    return Boolean(this.#spare?.on('error', () => {}));
  }
}

function refuse(error: Error): never {
  throw error instanceof MachineError ? error : explain(error);
}

/** What it resolves to within so much of the run's own time. */
function within<T>(run: Run, seconds: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = run.limitTime(seconds, () => resolve(undefined));
    promise.then(resolve, reject).finally(cancel);
  });
}

/** As its author would type it: without our path to Node, our options, or our name for the file. */
function asTyped(command: SubmittedProgram['command']): string {
  if (typeof command === 'string') return command;
  return command
    .filter((word) => !word.startsWith('--disable-warning'))
    .map((word) =>
      word === process.execPath ? 'node' : word.replace(/^\.\/(?!-)|\.entry(?=\.py$)/g, ''),
    )
    .map(forShell)
    .join(' ');
}
