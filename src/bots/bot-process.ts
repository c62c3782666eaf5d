import type { FaultCause } from '../series/fault.ts';
import type { Command, Program } from '../submissions/sandbox/program.ts';
import { type Running, start } from '../submissions/sandbox/start.ts';
import { MachineError, type Verdict } from '../submissions/sandbox/verdict.ts';
import { excerpt } from './fault.ts';

const MAX_LINE_LENGTH = 65_536;
const TAIL_BYTES = 2000;
const TAIL_LINES = 12;
/** Node's own calls would push the error itself out of the tail. */
const NODE_FRAME = /^ +at .*\bnode:/;
/** What a shell exits with when it cannot run a command, or cannot find it. */
const SHELL_REFUSALS = [126, 127];

export const DEBUG_HINT = 'Standard output is for moves alone: print the rest to standard error.';
const FLUSH_HINT =
  'If it did print one, it must flush its output: print(…, flush=True) in Python, fflush(stdout) in C.';

/** A line of output, the cause of a fault, or the error that kept the command from running at all. */
type Reply = string | FaultCause | Error;

/** One run of a bot's program, which answers each line with a line. */
export class BotProcess {
  readonly #command: Command;
  readonly #running: Running;
  #unfinished = '';
  #errors = Buffer.alloc(0);
  #untakenBytes = 0;
  #isStopping = false;
  #failure: FaultCause | Error | undefined;
  #settle: ((reply: Reply) => void) | undefined;
  readonly closed: Promise<unknown>;
  readonly #began = performance.now();
  wasAsked = false;
  hasAnswered = false;

  constructor(program: Program, showErrors: boolean) {
    const running = start(program);
    this.#command = program.command;
    this.#running = running;
    this.closed = running.ended.then((verdict) => this.#fail(this.#ended(verdict)));
    running.stdout.setEncoding('utf8').on('data', (text: string) => this.#read(text));
    running.stderr.on('data', (bytes: Buffer) => {
      this.#errors = Buffer.concat([this.#errors, bytes]).subarray(-TAIL_BYTES);
      this.#untakenBytes += bytes.length;
      if (showErrors) process.stderr.write(bytes);
    });
  }

  /** Throws if there is no such program. */
  async started(): Promise<void> {
    if (this.#running.hasStarted) return;
    await this.closed;
    throw this.#failure;
  }

  get ageMs(): number {
    return performance.now() - this.#began;
  }

  get errorTail(): string {
    const lines = this.#errors.toString().trimEnd().split(/\r?\n/);
    return lines
      .filter((line) => !NODE_FRAME.test(line))
      .slice(-TAIL_LINES)
      .join('\n');
  }

  /** What it wrote to standard error since the last call, or the end of that. */
  takeErrors(): string {
    const bytes = this.#untakenBytes;
    this.#untakenBytes = 0;
    if (bytes === 0) return '';
    return (bytes > TAIL_BYTES ? '…' : '') + this.#errors.subarray(-bytes).toString().trimEnd();
  }

  send(line: string): void {
    this.#running.send(`${line}\n`);
  }

  /** Throws if the command cannot be run, or if the machine fails: neither is the bot's doing. */
  async ask(line: string, seconds: number): Promise<string | FaultCause> {
    this.wasAsked = true;
    const cancel = this.#running.limitTime(seconds, (doubtful) =>
      this.#fail({ ...this.#silence(seconds), ...(doubtful && { doubtful }) }),
    );
    const reply =
      this.#failure ??
      (await new Promise<Reply>((resolve) => {
        this.#settle = resolve;
        this.send(line);
      }));
    cancel();
    if (reply instanceof Error) throw reply;
    return reply;
  }

  /** Closes the program's input, and kills it if it has not left within the grace. */
  async stop(graceMs: number): Promise<void> {
    this.#isStopping = true;
    this.#running.endInput();
    const timer = setTimeout(() => this.#running.kill(), graceMs);
    await this.closed;
    clearTimeout(timer);
  }

  #read(text: string): void {
    // Output after the last question is only the program's goodbye.
    if (this.#failure || this.#isStopping) return;
    const lines = (this.#unfinished + text).split('\n');
    if (lines.some(({ length }) => length > MAX_LINE_LENGTH)) {
      const detail = `It printed over ${MAX_LINE_LENGTH} characters without ending the line.`;
      this.#fail({ reason: 'line-too-long', detail });
      return;
    }
    this.#unfinished = lines.pop()!;
    for (const line of lines) {
      if (this.#settle) {
        this.hasAnswered = true;
        this.#deliver(line);
      } else {
        const detail = `It printed ${excerpt(line)} when no move was due. ${DEBUG_HINT}`;
        this.#fail({ reason: 'not-a-move', detail });
        return;
      }
    }
  }

  #deliver(reply: Reply): void {
    this.#settle?.(reply);
    this.#settle = undefined;
  }

  #fail(failure: FaultCause | Error): void {
    this.#failure ??= failure;
    this.#running.kill();
    this.#deliver(this.#failure);
  }

  #silence(seconds: number): FaultCause {
    const hint = this.#unfinished
      ? `It printed ${excerpt(this.#unfinished)}, but must end the line and flush its output.`
      : FLUSH_HINT;
    return { reason: 'timeout', detail: `It gave no move in ${+seconds.toFixed(3)} s. ${hint}` };
  }

  #ended({ status, signal, exceeded, error, doubtful }: Verdict): FaultCause | Error {
    if (error) return error instanceof MachineError ? error : this.#cannotRun(error);
    if (exceeded) return { reason: 'exited', detail: `It ${exceeded}, and was stopped.` };
    if (
      SHELL_REFUSALS.includes(status ?? 0) &&
      !this.hasAnswered &&
      this.errorTail.startsWith('/bin/sh:')
    ) {
      return new Error(`Cannot run ${excerpt([this.#command].flat()[0]!)}: ${this.errorTail}.`);
    }
    const how = signal ? `was killed by ${signal}` : `exited with status ${status}`;
    const hint = status === 0 ? ' A bot must keep reading lines until its input ends.' : '';
    const detail = `It ${how} while it owed a move.${hint}`;
    return { reason: 'exited', detail, ...(doubtful && { doubtful }) };
  }

  #cannotRun({ code, message }: NodeJS.ErrnoException): Error {
    const program = [this.#command].flat()[0]!;
    const causes: Record<string, string> = {
      ENOENT: `there is no such program${/ /.test(program) ? ' (after --, use no quotes)' : ''}`,
      EACCES: 'it is not executable, so name its interpreter first',
    };
    return new Error(`Cannot run ${excerpt(program)}: ${causes[code ?? ''] ?? message}.`);
  }
}
