// A class in Python or JavaScript. A driver loads it in a child process, and exchanges lines of
// JSON on descriptor 3, so that whatever the class prints or reads cannot get in the way.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import type { Duplex } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { Program } from './program.ts';
import {
  excerpt,
  MAX_ANSWER_BYTES,
  NoAnswer,
  type Solution,
  type Startup,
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
  command(): readonly string[];
  readonly statements: Record<'new' | 'fire' | 'print', (field: string, json: string) => string>;
}

const SECONDS_TO_LOAD = 5;
const PYTHONS = ['python3', 'python', 'py'];
const NEVER_LOADS = 'Take any loop, question or exit out of the code that runs on import';
let python: string | undefined;

const driver = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const tuples = (json: string): string => json.replaceAll('[', '(').replaceAll(']', ')');

const PYTHON: Language = {
  command: () => [findPython(), '-BXutf8', driver('class-driver.py')],
  statements: {
    new: (field, ships) => `${field} = Battleship(ships=[${tuples(ships.slice(1, -1))}])`,
    fire: (field, cell) => `${field}.fire(${tuples(cell)})`,
    print: (field) => `${field}.print_field()`,
  },
};
const JAVASCRIPT: Language = {
  command: () => [process.execPath, driver('class-driver.mjs')],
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

/** Each is run, since Windows has a `python` and a `python3` that only offer to install it. */
function findPython(): string {
  python ??= PYTHONS.find((name) => `${spawnSync(name, ['-V']).stdout}`.startsWith('Python 3'));
  if (python) return python;
  throw new Unreachable(
    `none of ${PYTHONS.join(', ')} runs here. Install Python 3 from python.org`,
  );
}

export async function openClass(target: string, startup: Startup): Promise<Class> {
  if (startup.start !== undefined) throw new Unreachable('a class needs no --start: give its file');
  const language = LANGUAGES.get(extname(target).toLowerCase());
  if (!language) throw new Unreachable('give the file of the class: .py, .js, .mjs or .cjs');
  if (!statSync(target, { throwIfNoEntry: false })?.isFile()) {
    throw new Unreachable('there is no such file');
  }
  const solution = new Class(resolve(target), language, startup);
  await solution.restart();
  return solution;
}

class Class implements Solution<Call, Return> {
  readonly #file: string;
  readonly #language: Language;
  readonly #startup: Startup;
  #program: Program | undefined;

  constructor(file: string, language: Language, startup: Startup) {
    this.#file = file;
    this.#language = language;
    this.#startup = startup;
  }

  ask(call: Call, share = 1): Promise<Return> {
    const { secondsToStart = SECONDS_TO_LOAD, secondsPerRequest } = this.#startup;
    if (!this.#program) return Promise.reject(new NoAnswer('gone', 'a class that did not load'));
    const seconds = call.call === 'load' ? secondsToStart : secondsPerRequest * share;
    return converse(this.#program, call, seconds);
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
    await this.close();
    this.#program = new Program([...this.#language.command(), this.#file], {
      cwd: dirname(this.#file),
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    });
    this.#program.child.stdin?.end();
    // The end of the process says more than the broken pipe does.
    this.#program.child.stdio[3]?.on('error', () => {});
    const { raised, advice } = await this.ask({ call: 'load' }).catch((error: NoAnswer) => ({
      raised: error.message,
      advice: NEVER_LOADS,
    }));
    if (raised === undefined) return true;
    await this.close();
    throw new Unreachable(
      `loading it gave ${excerpt(raised)}${advice ? `. ${excerpt(advice)}` : ''}`,
    );
  }

  async close(): Promise<void> {
    await this.#program?.stop();
    this.#program = undefined;
  }
}

function converse({ child, ended }: Program, call: Call, seconds: number): Promise<Return> {
  const channel = child.stdio[3] as Duplex;
  let timer: NodeJS.Timeout;
  return new Promise<Return>((resolve, reject) => {
    const late = new NoAnswer('silent', `no answer in ${seconds} s, as from an endless loop`);
    timer = setTimeout(reject, seconds * 1000, late);
    void ended.then((ending) => reject(new NoAnswer('broken', `no answer: ${ending}`)));
    let line = '';
    channel.setEncoding('utf8').on('data', (text: string) => {
      line += text;
      if (line.length > MAX_ANSWER_BYTES) reject(new NoAnswer('broken', 'an answer of over 1 MB'));
      if (!line.endsWith('\n')) return;
      try {
        resolve(JSON.parse(line));
      } catch {
        reject(new NoAnswer('broken', 'stray writing on descriptor 3'));
      }
    });
    channel.write(`${JSON.stringify(call)}\n`);
  }).finally(() => {
    clearTimeout(timer);
    channel.removeAllListeners('data');
  });
}
