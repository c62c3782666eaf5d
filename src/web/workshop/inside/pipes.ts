import {
  EARLY_PRINTS,
  type Ending,
  KEPT_PRINTED,
  MAX_PRINTED,
  type Outlet,
  type Report,
} from './talk.ts';

/** A move that has taken this long may never come. */
const SLOW_MOVE_MS = 500;

/** The output of one run of a program. It sends one answer or one ending for each question. */
export class Pipes implements Outlet {
  readonly #report: (report: Report) => void;
  #owes = false;
  #unfinished = '';
  #printed = '';
  #prints = 0;
  #length = 0;
  #sendsFrom = 0;
  #ending: Ending | undefined;

  constructor(report: (report: Report) => void) {
    this.#report = report;
  }

  get isClosed(): boolean {
    return this.#ending !== undefined;
  }

  /** A move is due. False if the program ended after its last one, which is then reported. */
  owe(isEager: boolean): boolean {
    this.#sendsFrom = isEager ? 0 : performance.now() + SLOW_MOVE_MS;
    [this.#owes, this.#prints, this.#length] = [true, 0, 0];
    if (this.#ending) this.#settle({ ending: this.#ending });
    return !this.#ending;
  }

  close(): void {
    this.#owes = false;
    this.end({ kind: 'exited' });
  }

  write(text: string): void {
    if (!this.#admits(text)) return;
    const lines = (this.#unfinished + text).split('\n');
    this.#unfinished = lines.pop()!;
    for (const line of lines) {
      if (this.#owes) this.#settle({ answer: line });
      else this.end({ kind: 'out-of-turn', value: line });
    }
  }

  print(text: string): void {
    if (!this.#admits(text)) return;
    this.#printed = (this.#printed + text).slice(-KEPT_PRINTED - 1);
    const isDue = this.#owes && performance.now() >= this.#sendsFrom;
    if (isDue && ++this.#prints <= EARLY_PRINTS) this.#send({});
  }

  starve(): void {
    if (this.#owes) this.end({ kind: 'unflushed' });
  }

  end(ending: Ending): void {
    this.#ending ??= ending;
    if (this.#owes) this.#settle({ ending });
  }

  #admits({ length }: string): boolean {
    this.#length += length;
    if (this.#length > MAX_PRINTED) this.end({ kind: 'flood' });
    return !this.#ending;
  }

  #settle(report: Report): void {
    this.#owes = false;
    this.#send(report);
  }

  #send(report: Report): void {
    this.#report({ ...report, printed: this.#printed });
    this.#printed = '';
  }
}
