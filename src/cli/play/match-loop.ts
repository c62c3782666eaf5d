import { nameOf } from '../../bots/outcome.ts';
import type { MatchHandle, MatchState } from '../../client/match-handle.ts';
import type { Random } from '../../core/random.ts';
import type { Result } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import { isPlacing } from '../../games/catalog.ts';
import { printable } from '../../system/printable.ts';
import { terminalGameOf } from '../games/catalog.ts';
import type { Placing } from '../games/terminal-game.ts';
import { paint, wrap } from './paint.ts';
import { helpFor, picture, promptFor } from './picture.ts';
import { type Mode, rulesText, type Screen, screenOf } from './screen.ts';
import { tellRefusal } from './tell-refusal.ts';
import type { Frame, Terminal } from './terminal.ts';

const QUIT = ['quit', 'exit', 'q'];

export type Exit = 'over' | 'again' | 'left';

export interface LoopOptions {
  readonly terminal: Terminal;
  readonly mode: Mode;
  readonly title?: string;
  /** Draws the places that are suggested for a seat's pieces. */
  readonly random: Random;
}

/** One match at the keyboard: shows it, and does what is typed, until it ends or is left. */
export class MatchLoop {
  readonly #handle: MatchHandle;
  readonly #terminal: Terminal;
  readonly #options: LoopOptions;
  /** As last shown. A typed line is about this position. */
  #screen!: Screen;
  #placing: Placing | undefined;
  #placer: Seat | undefined;
  #note: string | undefined;
  #aside: string[] | undefined;
  #lost = false;

  constructor(handle: MatchHandle, options: LoopOptions) {
    this.#handle = handle;
    this.#terminal = options.terminal;
    this.#options = options;
  }

  async run(): Promise<Exit> {
    const unsubscribe = this.#handle.subscribe(() => this.#reportConnection());
    try {
      await this.#until(({ seen }) => seen.length > 0);
      return await this.#loop();
    } finally {
      unsubscribe();
    }
  }

  async #loop(): Promise<Exit> {
    const { mode } = this.#options;
    for (;;) {
      this.#screen = screenOf(this.#handle.state(), mode);
      const over = this.#screen.match.status.state === 'over';
      if (!(await this.#preparePlacing())) return 'left';
      if (over && (mode === 'remote' || !this.#terminal.interactive)) {
        this.#terminal.show(this.#frame(''));
        return 'over';
      }
      const typed = over
        ? await this.#terminal.ask(this.#frame('Type again, undo or quit > '))
        : await this.#nextLine();
      if (typed === null) continue;
      this.#note = this.#aside = undefined;
      const line = typed?.trim() ?? 'quit';
      if (QUIT.includes(line.toLowerCase())) return over ? 'over' : 'left';
      if (over && line.toLowerCase() === 'again') return 'again';
      this.#note = await this.#obey(line);
    }
  }

  /** Rejects if the match cannot go on. */
  #until(holds: (state: MatchState) => boolean, cancel?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const state = this.#handle.state();
        if (!state.problem && !holds(state)) return;
        unsubscribe();
        if (state.problem) reject(new Error(state.problem.detail));
        else resolve();
      };
      const unsubscribe = this.#handle.subscribe(check);
      cancel?.addEventListener('abort', unsubscribe);
      check();
    });
  }

  #reportConnection(): void {
    const lost = this.#handle.state().connection === 'lost';
    if (lost === this.#lost || !this.#screen) return;
    this.#lost = lost;
    const note = [lost ? 'Cannot reach the server. Trying again…' : 'Connected.'];
    this.#terminal.show({ ...this.#frame(promptFor(this.#screen, this.#placing)), note });
  }

  #frame(prompt: string): Frame {
    const { width } = this.#terminal;
    const { title } = this.#options;
    const note = this.#note === undefined ? [] : wrap(printable(this.#note), width);
    return {
      picture: picture(this.#screen, { title, width, placing: this.#placing, aside: this.#aside }),
      note: note.map((line) => paint('yellow', line)),
      prompt,
    };
  }

  /** Begins or ends a seat's placing. False if the players have left. */
  async #preparePlacing(): Promise<boolean> {
    const { match, mover, mode } = this.#screen;
    const placer = isPlacing(match) ? mover : undefined;
    if (placer === this.#placer) return true;
    this.#placer = placer;
    this.#placing = undefined;
    if (mode === 'shared') this.#terminal.conceal();
    if (placer === undefined) return true;
    this.#placing = terminalGameOf(match).startPlacing!(match, this.#options.random);
    if (mode !== 'shared' || !this.#terminal.interactive) return true;
    const picture = [`${nameOf(match, placer)} ${this.#placing.warning}`];
    const typed = await this.#terminal.ask({ picture, prompt: 'Press Enter when ready > ' });
    return !QUIT.includes(typed?.trim().toLowerCase() ?? 'quit');
  }

  /** Null if the match changed first, and undefined at the end of the input. */
  async #nextLine(): Promise<string | null | undefined> {
    const { match, mover, mode, deadline } = this.#screen;
    const { interactive } = this.#terminal;
    // Piped lines are moves, and keep until their turn. A person may also quit while waiting.
    const listening = mover !== undefined || (interactive && mode === 'remote');
    const prompt = (): string => promptFor(this.#screen, this.#placing);
    if (listening || interactive) this.#terminal.show(this.#frame(prompt()));
    else if (mode === 'remote') this.#terminal.show(this.#frame(`${prompt()}\n`));

    const countdown = deadline && setInterval(() => this.#terminal.reprompt(prompt()), 1000);
    const race = new AbortController();
    const changed = this.#until(
      ({ seen }) => seen[0]!.view.revision !== match.revision,
      race.signal,
    );
    const typed = listening ? [this.#terminal.ready().then(() => true)] : [];
    const hasLine = await Promise.race([changed.then(() => false), ...typed]).finally(() => {
      race.abort();
      clearInterval(countdown);
    });
    if (hasLine) return this.#terminal.take();
    this.#note = undefined;
    if (listening && !interactive) process.stdout.write('\n');
    return null;
  }

  /** Returns what there is to say about the line, if anything. */
  async #obey(line: string): Promise<string | undefined> {
    const { match, mover, mode } = this.#screen;
    const game = terminalGameOf(match);
    const word = line.toLowerCase();
    if (['help', '?', 'rules'].includes(word)) {
      this.#aside = word === 'rules' ? [rulesText(match)] : helpFor(match, this.#placing);
      return undefined;
    }
    if (word === 'undo' || word === 'u') return this.#undo();
    if (match.status.state === 'over') return line ? 'The game is over.' : undefined;
    if (mode === 'remote' && match.you === null) return 'This link only lets you watch.';
    if (word === 'resign') return this.#complaint(await this.#handle.resign(match.you ?? mover!));
    if (mover === undefined) return line ? 'It is not your turn.' : undefined;
    if (word === 'hint') {
      return mode === 'computer'
        ? game.hint(match)
        : 'Hints are for local games against the computer.';
    }
    if (line === '' && !this.#placing) return undefined;
    const move = this.#placing ? this.#placing.read(line) : game.readMove(line);
    if (!move.ok) return this.#complaint(move);
    return move.value && this.#complaint(await this.#handle.play(mover, move.value));
  }

  /** Goes back to before the last move that was typed here. */
  async #undo(): Promise<string | undefined> {
    const { match, moves, mode } = this.#screen;
    if (this.#placing?.undo()) return undefined;
    if (!match.rewind) return 'This match does not allow undo.';
    const last = moves.findLast(({ seat }) => mode === 'shared' || seat === match.you);
    if (!last) return 'There is nothing to undo.';
    return this.#complaint(await this.#handle.rewind(last.ply - 1));
  }

  #complaint(result: Result<unknown>): string | undefined {
    return result.ok ? undefined : tellRefusal(result);
  }
}
