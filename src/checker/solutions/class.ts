// A class in Python or JavaScript. A driver loads it in a child process, and exchanges lines of
// JSON on standard input and output, which it keeps from the class.
import { chmodSync, copyFileSync, mkdtempSync } from 'node:fs';
import { basename, extname, join, posix } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { findTool } from '../../submissions/build.ts';
import { PYTHONS } from '../../submissions/building/python.ts';
import type { Sandbox, SubmittedProgram } from '../../submissions/sandbox/program.ts';
import { removeFolder } from '../../submissions/sandbox/scratch.ts';
import { prepare } from './preparation.ts';
import { Run } from './run.ts';
import {
  excerpt,
  MAX_ANSWER_BYTES,
  NoAnswer,
  type Solution,
  type Startup,
  type Target,
  Unreachable,
} from './solution.ts';

/** `field` names one of the instances that the driver holds. */
export type Call =
  | { readonly call: 'load' }
  | {
      readonly call: 'new' | 'fire' | 'print';
      readonly field: string;
      readonly argument?: unknown;
    };

export interface Return {
  /** The result if it is a string, or what was printed. */
  readonly text?: string;
  /** The result as the language writes it. */
  readonly shown?: string;
  readonly raised?: string;
  /** What to do about a file that does not load. */
  readonly advice?: string;
  /** An error that the exercise's own test would have met, and the driver went round. */
  readonly workedAround?: string | null;
}

interface Language {
  readonly driver: string;
  interpreter(sandbox: Sandbox | null): Promise<string[]>;
  readonly statements: Record<'new' | 'fire' | 'print', (field: string, json: string) => string>;
}

const SECONDS_TO_LOAD = 5;
/** A driver writes this before each answer, which tells it from what the class has printed. */
const ANSWER = '\x1e';
const NEVER_LOADS = 'Take any loop, question or exit out of the code that runs on import';

const tuples = (json: string): string => json.replaceAll('[', '(').replaceAll(']', ')');

const PYTHON: Language = {
  driver: 'class-driver.py',
  interpreter: async (sandbox) => [await findTool(PYTHONS, sandbox), '-uBXutf8'],
  statements: {
    new: (field, ships) => `${field} = Battleship(ships=[${tuples(ships.slice(1, -1))}])`,
    fire: (field, cell) => `${field}.fire(${tuples(cell)})`,
    print: (field) => `${field}.print_field()`,
  },
};
const JAVASCRIPT: Language = {
  driver: 'class-driver.mjs',
  interpreter: async () => [process.execPath, '--no-warnings'],
  statements: {
    new: (field, ships) => `${field} = new Battleship(${ships});`,
    fire: (field, cell) => `${field}.fire(${cell});`,
    print: (field) => `${field}.printField();`,
  },
};
const LANGUAGES = new Map([
  ['.py', PYTHON],
  ['.js', JAVASCRIPT],
  ['.mjs', JAVASCRIPT],
  ['.cjs', JAVASCRIPT],
]);

export async function openClass(target: Target, startup: Startup): Promise<Class> {
  if (typeof target === 'string') throw new Unreachable('there is no such file or folder');
  const { runs, folder } = target;
  const language = LANGUAGES.get(extname(runs ?? '').toLowerCase());
  const program = await prepare(target, startup, async (copy) => {
    if (!language) throw new Unreachable('give the file of the class: .py, .js, .mjs or .cjs');
    // In a folder of its own, where no random.py of the student's hides a module that it needs.
    const home = mkdtempSync(join(copy, '.driver-'));
    chmodSync(home, 0o755);
    copyFileSync(new URL(language.driver, import.meta.url), join(home, language.driver));
    const driver = posix.relative(`/${folder}`, `/${basename(home)}/${language.driver}`);
    const interpreter = await language.interpreter(startup.sandbox ?? null);
    return { command: [...interpreter, driver, `./${posix.basename(runs!)}`] };
  });
  return new Class(program, language!, startup);
}

class Class implements Solution<Call, Return> {
  readonly #program: SubmittedProgram;
  readonly #language: Language;
  readonly #startup: Startup;
  #run: Run | undefined;

  constructor(program: SubmittedProgram, language: Language, startup: Startup) {
    this.#program = program;
    this.#language = language;
    this.#startup = startup;
  }

  async ask(call: Call, share = 1): Promise<Return> {
    const { secondsToStart = SECONDS_TO_LOAD, secondsPerRequest } = this.#startup;
    if (!this.#run) throw new NoAnswer('gone', 'a class that did not load');
    const seconds = call.call === 'load' ? secondsToStart : secondsPerRequest * share;
    this.#run.beginRequest();
    const answer = await converse(this.#run, call, seconds);
    // What it printed first may be in the other pipe.
    await nextTurn();
    return answer;
  }

  output(): string {
    return this.#run?.output() ?? '';
  }

  showRequest(call: Call): string {
    if (call.call === 'load') return 'loading the file';
    return this.#language.statements[call.call](call.field, JSON.stringify(call.argument));
  }

  showAnswer({ shown, raised }: Return): string {
    return excerpt(raised ?? shown ?? '') || 'nothing';
  }

  reproduce(calls: readonly Call[]): string[] {
    return calls.filter(({ call }) => call !== 'load').map((call) => this.showRequest(call));
  }

  async restart(): Promise<boolean> {
    await this.#stop();
    this.#run = new Run(this.#program, this.#startup);
    const { raised, advice } = await this.ask({ call: 'load' }).catch((error: unknown) => {
      if (!(error instanceof NoAnswer)) throw error;
      return { raised: error.message, advice: NEVER_LOADS };
    });
    if (raised === undefined) return true;
    const output = this.output();
    await this.#stop();
    const cause = `loading it gave ${excerpt(raised)}${advice ? `. ${excerpt(advice)}` : ''}`;
    throw new Unreachable(cause, output);
  }

  async close(): Promise<void> {
    await this.#stop().finally(() => removeFolder(this.#program.files));
  }

  async #stop(): Promise<void> {
    const run = this.#run;
    this.#run = undefined;
    await run?.stop();
  }
}

function converse(
  { running, ended, limitTime }: Run,
  call: Call,
  seconds: number,
): Promise<Return> {
  let cancel: () => void;
  return new Promise<Return>((resolve, reject) => {
    const late = `no answer in ${seconds} s, as from an endless loop`;
    cancel = limitTime(seconds, () => reject(new NoAnswer('silent', late)));
    ended.then((ending) => reject(new NoAnswer('broken', `no answer: ${ending}`)), reject);
    let text = '';
    running.stdout.setEncoding('utf8').on('data', (more: string) => {
      text += more;
      if (text.length > MAX_ANSWER_BYTES) reject(new NoAnswer('broken', 'an answer of over 1 MB'));
      const [from, to] = [text.indexOf(ANSWER), text.indexOf('\n', text.indexOf(ANSWER))];
      if (from < 0 || to < 0) return;
      try {
        resolve({ ...JSON.parse(text.slice(from + 1, to)) });
      } catch {
        reject(new NoAnswer('broken', 'stray writing on standard output'));
      }
    });
    running.send(`${JSON.stringify(call)}\n`);
  }).finally(() => {
    cancel();
    running.stdout.removeAllListeners('data');
  });
}
