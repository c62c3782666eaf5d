import { createInterface, type Interface } from 'node:readline';
import { widthOf } from './paint.ts';

const ENTER_SCREEN = '\x1b[?1049h';
const LEAVE_SCREEN = '\x1b[?1049l';
const CLEAR = '\x1b[H\x1b[J';
const ERASE_LINE = '\r\x1b[K';
/** Rows kept free under a picture, for a note and the prompt. */
const SPARE_ROWS = 2;

export interface Frame {
  readonly picture: readonly string[];
  /** An answer to what was just typed. */
  readonly note?: readonly string[];
  readonly prompt: string;
}

/**
 * A terminal that is tall enough shows one frame at a time, on its alternate screen. Anything
 * else, such as a pipe, gets a transcript.
 */
export class Terminal {
  readonly interactive = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  readonly #redraws = this.interactive && process.env.TERM !== 'dumb';
  readonly #reader: Interface;
  readonly #typed: string[] = [];
  #ended = false;
  #wake = (): void => {};
  #onScreen = false;
  #picture = '';
  #frame: Frame | undefined;

  constructor() {
    this.#reader = createInterface({
      input: process.stdin,
      output: process.stdout,
      terminal: this.#redraws,
      // The up arrow must not show the next player where the ships are.
      historySize: 0,
    });
    this.#reader.on('line', (line) => {
      this.#typed.push(line);
      if (!this.interactive) this.#reader.pause();
      this.#wake();
    });
    this.#reader.on('close', () => {
      this.#ended = true;
      this.#wake();
    });
    this.#reader.on('SIGINT', () => process.exit(130));
    if (process.platform !== 'win32') this.#reader.on('SIGTSTP', () => this.#suspend());
    process.once('SIGTERM', () => process.exit(143));
    process.once('exit', () => this.leaveScreen());
  }

  get width(): number {
    return process.stdout.columns || 80;
  }

  show(frame: Frame): void {
    const { picture, note = [], prompt } = frame;
    this.#frame = frame;
    const text = picture.map((line) => `${line}\n`).join('');
    let output: string;
    if (this.#fits(picture)) {
      output = `${this.#onScreen ? '' : ENTER_SCREEN}${CLEAR}${text}`;
      this.#onScreen = true;
    } else {
      output = this.#onScreen ? LEAVE_SCREEN : this.#redraws ? ERASE_LINE : '';
      if (text !== this.#picture) output += `\n${text}`;
      this.#onScreen = false;
    }
    this.#picture = text;
    process.stdout.write(output + note.map((line) => `${line}\n`).join(''));
    if (this.#redraws) this.reprompt(prompt);
    else process.stdout.write(prompt);
  }

  /** Changes the prompt in place, where that is possible, and keeps what has been typed. */
  reprompt(prompt: string): void {
    if (!this.#redraws || this.#ended) return;
    this.#reader.setPrompt(prompt);
    this.#reader.prompt(true);
  }

  /** Wipes away what the next player must not see. */
  conceal(): void {
    if (this.#redraws) process.stdout.write(CLEAR);
  }

  /** Resolves once `take` has something to return. Waiting consumes nothing. */
  async ready(): Promise<void> {
    if (this.#typed.length > 0 || this.#ended) return;
    this.#reader.resume();
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
    });
  }

  /** The next line, or undefined at the end of the input. */
  take(): string | undefined {
    const line = this.#typed.shift();
    if (!process.stdin.isTTY) process.stdout.write(`${line ?? ''}\n`);
    return line;
  }

  async ask(frame: Frame): Promise<string | undefined> {
    this.show(frame);
    await this.ready();
    return this.take();
  }

  close(): void {
    this.#reader.close();
    process.stdin.destroy();
    this.leaveScreen();
  }

  /** The last picture stays behind. */
  leaveScreen(): void {
    if (this.#onScreen) process.stdout.write(LEAVE_SCREEN + this.#picture);
    this.#onScreen = false;
  }

  /** Ctrl-Z hands the terminal back to the shell, and `fg` brings the game up again. */
  #suspend(): void {
    this.leaveScreen();
    process.stdin.setRawMode(false);
    // The whole job stops, as it would for the key itself, with any `npx` that started it.
    process.kill(0, 'SIGTSTP');
    process.stdin.setRawMode(true);
    if (this.#frame) this.show(this.#frame);
  }

  #fits(picture: readonly string[]): boolean {
    const rows = picture.reduce(
      (sum, line) => sum + (Math.ceil(widthOf(line) / this.width) || 1),
      0,
    );
    return this.#redraws && rows + SPARE_ROWS <= process.stdout.rows;
  }
}
