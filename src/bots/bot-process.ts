import type { FaultCause } from '../series/fault.ts';
import { FindingError } from '../submissions/findings.ts';
import type { Command, Program } from '../submissions/sandbox/program.ts';
import { type Running, start } from '../submissions/sandbox/start.ts';
import { MachineError, type Verdict } from '../submissions/sandbox/verdict.ts';
import type { Finding } from '../wire/findings.ts';
import { causeOf, excerpt, quoted } from './fault.ts';

const MAX_LINE_LENGTH = 65_536;
const TAIL_BYTES = 2000;
const TAIL_LINES = 12;
/** Node's own calls would push the error itself out of the tail. */
const NODE_FRAME = /^ +at .*\bnode:/;
/** What a shell exits with when it cannot run a command, or cannot find it. */
const SHELL_REFUSALS = [126, 127];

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
      this.#fail(causeOf('line-too-long', { code: 'longLine', values: { most: MAX_LINE_LENGTH } }));
      return;
    }
    this.#unfinished = lines.pop()!;
    for (const line of lines) {
      if (this.#settle) {
        this.hasAnswered = true;
        this.#deliver(line);
      } else {
        const values = { printed: quoted(line) };
        this.#fail(causeOf('not-a-move', { code: 'outOfTurn', values }, { code: 'movesAlone' }));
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
    const hint: Finding = this.#unfinished
      ? { code: 'unfinishedLine', values: { printed: quoted(this.#unfinished) } }
      : { code: 'flush' };
    return causeOf('timeout', { code: 'silent', values: { seconds: +seconds.toFixed(3) } }, hint);
  }

  #ended({ status, signal, exceeded, error, doubtful }: Verdict): FaultCause | Error {
    if (error) return error instanceof MachineError ? error : this.#cannotRun(error);
    if (exceeded) return causeOf('exited', { code: 'exceeded', values: exceeded });
    if (
      SHELL_REFUSALS.includes(status ?? 0) &&
      !this.hasAnswered &&
      this.errorTail.startsWith('/bin/sh:')
    ) {
      return this.#cannotRun({ message: this.errorTail });
    }
    const how: Finding = signal
      ? { code: 'killed', values: { signal } }
      : { code: 'exited', values: { status: String(status) } };
    const hints: Finding[] = status === 0 ? [{ code: 'keepReading' }] : [];
    return { ...causeOf('exited', how, ...hints), ...(doubtful && { doubtful }) };
  }

  #cannotRun({ code, message }: Omit<NodeJS.ErrnoException, 'name'>): Error {
    const program = [this.#command].flat()[0]!;
    const causes: Record<string, string> = {
      ENOENT: / /.test(program) ? 'quoted' : 'missing',
      EACCES: 'forbidden',
    };
    const values = {
      program: excerpt(program),
      why: causes[code ?? ''] ?? 'other',
      cause: message,
    };
    return new FindingError({ code: 'cannotRun', values });
  }
}
