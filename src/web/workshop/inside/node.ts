// As much of Node as a bot needs to read lines and print them.
import { show } from './show.ts';
import type { Outlet } from './talk.ts';

export class MissingModule extends Error {}

export interface NodeImitation {
  readonly globals: object;
  require(name: string): object;
  give(line: string): void;
}

type Listener = (text: string) => void;

/** Lines that wait until a program listens, in whichever of Node's ways it does. */
class Input {
  readonly #waiting: string[] = [];
  #listeners: { readonly hear: Listener; readonly once: boolean }[] = [];

  give(line: string): void {
    this.#waiting.push(line);
    this.#deliver();
  }

  listen(hear: Listener, once: boolean): void {
    this.#listeners.push({ hear, once });
    queueMicrotask(() => this.#deliver());
  }

  next(): Promise<string> {
    return new Promise((resolve) => this.listen(resolve, true));
  }

  /** A stream that has each line, with `ending` after it, as an event of this name. */
  stream(event: string, ending: string): object {
    const listening = (once: boolean) => (name: string, hear: Listener) => {
      if (name === event) this.listen((line) => hear(line + ending), once);
      return stream;
    };
    const next = async () => ({ done: false, value: (await this.next()) + ending });
    const stream: object = {
      on: listening(false),
      addListener: listening(false),
      once: listening(true),
      setEncoding: () => stream,
      resume: () => stream,
      close() {},
      question: (_: string, hear?: Listener) => this.next().then(hear),
      [Symbol.asyncIterator]: () => ({ next }),
    };
    return stream;
  }

  #deliver(): void {
    const listeners = this.#listeners;
    if (listeners.length === 0 || this.#waiting.length === 0) return;
    const line = this.#waiting.shift()!;
    this.#listeners = listeners.filter(({ once }) => !once);
    for (const { hear } of listeners) hear(line);
  }
}

/** With `usesKit`, standard output is only more printing. */
export function imitateNode(outlet: Outlet, usesKit: boolean): NodeImitation {
  const input = new Input();
  const print = (text: unknown): void => outlet.print(String(text));
  const write = usesKit ? print : (text: unknown): void => outlet.write(String(text));
  const logTo =
    (out: Listener) =>
    (...values: unknown[]) =>
      out(`${values.map((value) => show(value)).join(' ')}\n`);
  const process = {
    stdin: input.stream('data', '\n'),
    stdout: { write, on() {} },
    stderr: { write: print },
    argv: [],
    env: {},
    on() {},
    exit: () => outlet.end({ kind: 'exited' }),
  };
  const readline = { createInterface: () => input.stream('line', '') };
  const modules = new Map<string, object>([
    ['process', process],
    ['readline', readline],
    ['readline/promises', readline],
  ]);
  function require(name: string): object {
    const module = modules.get(name.replace(/^node:/, ''));
    if (!module) throw new MissingModule(name);
    return module;
  }
  const [log, error] = [logTo(write), logTo(print)];
  Object.assign(console, { log, info: log, debug: log, dir: log, table: log, error, warn: error });
  return { globals: { process, require }, require, give: (line) => input.give(line) };
}
