import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Refusal } from '../core/result.ts';
import { games, type Move } from '../games/catalog.ts';
import type { MatchView } from '../match/view.ts';
import type { Answer, Bot, Timed } from '../series/bot.ts';
import type { Fault, FaultCause } from '../series/fault.ts';
import { SECONDS_PER_MOVE } from '../series/patience.ts';
import type { Program } from '../submissions/sandbox/program.ts';
import type { BotOptions } from './bot-options.ts';
import { BotProcess } from './bot-process.ts';
import { causeOf, illegalMove, quoted } from './fault.ts';

/** Time for a program to save what it has learnt, once its input has ended. */
const GOODBYE_MS = 2000;
const TRIAL_MS = 2000;

/** A user's program. One process plays game after game, until a fault replaces it. */
export class ProgramBot implements Bot {
  readonly #program: Program;
  readonly #options: BotOptions;
  #process: BotProcess | undefined;
  #faulty: BotProcess | undefined;
  /** Whether any of its processes has ever printed a line. */
  hasAnswered = false;

  constructor(program: Program, options: BotOptions) {
    this.#program = program;
    this.#options = options;
  }

  /**
   * Starts the program before its first turn. Throws if there is no such program. If it ends
   * while it waits, its author is told in time to mend it, and the turn starts it afresh.
   */
  async start(onEarlyEnd?: (stderr: string) => void): Promise<void> {
    const running = this.#running();
    await running.started();
    void running.closed.then(() => {
      if (!onEarlyEnd || running.wasAsked || this.#process !== running) return;
      this.#process = undefined;
      onEarlyEnd(running.errorTail);
    });
  }

  /**
   * After a fault: whether the program cannot even start. A program that never answered may have
   * crashed on its first line or before it, so it is started with no line, to see if it lasts.
   */
  async failsToStart({ reason }: Fault, { clock }: MatchView): Promise<boolean> {
    if (reason !== 'exited' || !this.#faulty || this.#faulty.hasAnswered) return false;
    const patience = Math.min(
      TRIAL_MS + 2 * this.#faulty.ageMs,
      this.#options.secondsToStart * 1000,
      (clock?.remainingMs ?? Infinity) / 2,
    );
    const ended = this.#running().closed.then(() => true);
    return Promise.race([ended, sleep(patience, false, { ref: false })]);
  }

  async ask(match: MatchView): Promise<(Answer | Fault) & Timed> {
    const running = this.#running();
    const starting = !running.hasAnswered;
    const seconds = this.#limit(match) + (starting ? this.#options.secondsToStart : 0);
    const input = JSON.stringify(match);
    const asked = performance.now();
    const output = await running.ask(input, seconds);
    const ms = performance.now() - asked;
    this.hasAnswered ||= running.hasAnswered;
    const move = typeof output === 'string' ? readMove(output, match) : output;
    if ('reason' in move) {
      return { ...(await this.blame(match, move)), ms: move.reason === 'timeout' ? ms : undefined };
    }
    // Standard error is another pipe: what it holds is read in this same turn, but perhaps later.
    await nextTurn();
    return { move, stderr: running.takeErrors(), ms: starting ? undefined : ms };
  }

  refused(match: MatchView, move: Move, refusal: Refusal): Promise<Fault> {
    return this.blame(match, illegalMove(move, { code: 'refusal', refusal }));
  }

  /** Holds a fault in this position against the bot, which starts afresh for its next game. */
  async blame(match: MatchView, cause: FaultCause): Promise<Fault> {
    const faulty = this.#process;
    this.#faulty = faulty;
    await this.stop(0);
    return { ...cause, input: JSON.stringify(match), stderr: faulty?.errorTail ?? '' };
  }

  finished(match: MatchView): void {
    if (this.#options.results) this.#running().send(JSON.stringify(match));
  }

  async stop(graceMs = GOODBYE_MS): Promise<void> {
    const running = this.#process;
    this.#process = undefined;
    await running?.stop(graceMs);
  }

  #running(): BotProcess {
    this.#process ??= new BotProcess(this.#program, this.#options.stderr ?? false);
    return this.#process;
  }

  #limit({ clock }: MatchView): number {
    return this.#options.secondsPerMove ?? (clock ? clock.remainingMs / 1000 : SECONDS_PER_MOVE);
  }
}

function readMove(line: string, { game, rules }: MatchView): Move | FaultCause {
  let json: unknown;
  try {
    // Trimming also drops the byte-order mark that some Windows programs begin with.
    json = JSON.parse(line.trim());
  } catch {
    const hint = /^\s*\{/.test(line) ? 'oneLine' : 'movesAlone';
    return causeOf(
      'not-a-move',
      { code: 'notJson', values: { printed: quoted(line) } },
      { code: hint },
    );
  }
  const move = games[game].parseMove(json, rules);
  if (move.ok) return move.value;
  const why = { code: 'refusal', refusal: move } as const;
  return move.code === 'not-a-move'
    ? causeOf('not-a-move', { code: 'notAMove', values: { printed: quoted(line) } }, why)
    : illegalMove(json, why);
}
