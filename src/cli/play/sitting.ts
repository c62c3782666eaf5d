import { nameOf } from '../../bots/outcome.ts';
import type { Random } from '../../core/random.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import { readCells } from '../../games/battleship/typed-cells.ts';
import { printable } from '../../system/printable.ts';
import { describeRules } from './describe.ts';
import { FleetDraft } from './fleet-draft.ts';
import { hintFor } from './hint.ts';
import { paint, wrap } from './paint.ts';
import { helpFor, picture, promptFor } from './picture.ts';
import { readKnock } from './read-knock.ts';
import type { Table } from './table.ts';
import type { Frame, Terminal } from './terminal.ts';

const QUIT = ['quit', 'exit', 'q'];
const NO_ROOM = 'There is no room left for the other ships: undo one.';

export type Departure = 'over' | 'again' | 'left';

/** One match at the keyboard: shows it, and does what is typed, until it ends or is left. */
export class Sitting {
  readonly #table: Table;
  readonly #terminal: Terminal;
  readonly #random: Random;
  #draft: FleetDraft | undefined;
  #placer: Seat | undefined;
  #note: string | undefined;
  #aside: string[] | undefined;

  /** `random` draws the fleets that are suggested. */
  constructor(table: Table, terminal: Terminal, random: Random) {
    this.#table = table;
    this.#terminal = terminal;
    this.#random = random;
  }

  async run(): Promise<Departure> {
    const { kind } = this.#table;
    for (;;) {
      const over = this.#table.match.status.state === 'over';
      if (!(await this.#prepareFleet())) return 'left';
      if (over && (kind === 'remote' || !this.#terminal.interactive)) {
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

  /** Shows news of the connection at once. */
  tell(news: string): void {
    this.#terminal.show({ ...this.#frame(promptFor(this.#table, this.#draft)), note: [news] });
  }

  #frame(prompt: string): Frame {
    const { width } = this.#terminal;
    const note = this.#note === undefined ? [] : wrap(printable(this.#note), width);
    return {
      picture: picture({ table: this.#table, width, draft: this.#draft, aside: this.#aside }),
      note: note.map((line) => paint('yellow', line)),
      prompt,
    };
  }

  /** Begins or ends the placing of a fleet. False if the players have left. */
  async #prepareFleet(): Promise<boolean> {
    const { match, mover, kind } = this.#table;
    const placing = match.game === 'battleship' && match.view.phase === 'placing';
    const placer = placing ? mover : undefined;
    if (placer === this.#placer) return true;
    this.#placer = placer;
    this.#draft = undefined;
    if (kind === 'shared') this.#terminal.conceal();
    if (!placing || placer === undefined) return true;
    this.#draft = new FleetDraft(match.rules, this.#random);
    if (kind !== 'shared' || !this.#terminal.interactive) return true;
    const picture = [`${nameOf(match, placer)} places a fleet now. Everyone else, look away.`];
    const typed = await this.#terminal.ask({ picture, prompt: 'Press Enter when ready > ' });
    return !QUIT.includes(typed?.trim().toLowerCase() ?? 'quit');
  }

  /** Null if the match changed first, and undefined at the end of the input. */
  async #nextLine(): Promise<string | null | undefined> {
    const { mover, kind, deadline } = this.#table;
    const { interactive } = this.#terminal;
    // Piped lines are moves, and keep until their turn. A person may also quit while waiting.
    const listening = mover !== undefined || (interactive && kind === 'remote');
    const prompt = (): string => promptFor(this.#table, this.#draft);
    if (listening || interactive) this.#terminal.show(this.#frame(prompt()));
    else if (kind === 'remote') this.#terminal.show(this.#frame(`${prompt()}\n`));

    const countdown = deadline && setInterval(() => this.#terminal.reprompt(prompt()), 1000);
    const race = new AbortController();
    const changed = this.#table.change(race.signal).then(() => false);
    const typed = listening ? [this.#terminal.ready().then(() => true)] : [];
    const hasLine = await Promise.race([changed, ...typed]).finally(() => {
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
    const { match, mover, kind } = this.#table;
    const word = line.toLowerCase();
    if (['help', '?', 'rules'].includes(word)) {
      this.#aside = word === 'rules' ? [describeRules(match)] : helpFor(match, !!this.#draft);
      return undefined;
    }
    if (word === 'undo' || word === 'u') return this.#undo();
    if (match.status.state === 'over') return line ? 'The game is over.' : undefined;
    if (kind === 'remote' && match.you === null) return 'This link only lets you watch.';
    if (word === 'resign') {
      await this.#table.resign();
      return undefined;
    }
    if (mover === undefined) return line ? 'It is not your turn.' : undefined;
    if (word === 'hint') {
      if (kind !== 'computer') return 'Hints are for local games against the computer.';
      return this.#draft ? 'Place your fleet first.' : hintFor(match);
    }
    if (this.#draft) return this.#place(this.#draft, line);
    if (line === '') return undefined;
    const move = match.game === 'kayles' ? readKnock(line) : ok({ fire: readCells(line) });
    return complaint(move.ok ? await this.#table.play(move.value) : move);
  }

  async #place(draft: FleetDraft, line: string): Promise<string | undefined> {
    const word = line.toLowerCase();
    if (word === 'shuffle' || word === 's') return draft.shuffle() ? undefined : NO_ROOM;
    if (word === 'random' || word === 'r') {
      if (!draft.shuffle()) return NO_ROOM;
    } else if (line !== '') {
      const placed = draft.place(line);
      if (!placed.ok) return placed.detail;
    }
    return draft.move && complaint(await this.#table.play(draft.move));
  }

  /** Goes back to before the last move that was typed here. */
  async #undo(): Promise<string | undefined> {
    const { match, moves, kind } = this.#table;
    if (this.#draft?.undo()) return undefined;
    if (!match.rewind) return 'This match does not allow undo.';
    const last = moves.findLast(({ seat }) => kind === 'shared' || seat === match.you);
    return last ? complaint(await this.#table.rewind(last.ply - 1)) : 'There is nothing to undo.';
  }
}

function complaint(result: Result<unknown>): string | undefined {
  return result.ok ? undefined : result.detail;
}
