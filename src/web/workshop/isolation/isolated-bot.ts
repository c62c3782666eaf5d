import type { Refusal } from '../../../core/result.ts';
import { games, isPlacing, type Move } from '../../../games/catalog.ts';
import {
  type BotSource,
  FUNCTIONS,
  functionLineOf,
  kitGamesOf,
  questionLineOf,
  readsInput,
} from '../../../kit/source.ts';
import type { MatchView } from '../../../match/view.ts';
import type { Answer, Bot } from '../../../series/bot.ts';
import type { Fault, FaultReason } from '../../../series/fault.ts';
import { ENDINGS, type Ending, KEPT_PRINTED } from '../inside/talk.ts';
import { CannotRun } from './cannot-run.ts';
import { Frame, type Heard } from './frame.ts';
import { Patience } from './patience.ts';

const MAX_VALUE_LENGTH = 120;

/** Why a bot lost a game, for the page to word. */
export interface Cause extends Omit<Ending, 'kind'> {
  readonly kind: Ending['kind'] | 'timeout' | 'not-a-move' | 'refused' | 'asks';
  readonly refusal?: Refusal;
}

export interface BotFault extends Fault {
  readonly cause: Cause;
}

const REASONS: Partial<Record<Cause['kind'], FaultReason>> = {
  timeout: 'timeout',
  unflushed: 'timeout',
  'not-a-move': 'not-a-move',
  'out-of-turn': 'not-a-move',
  refused: 'illegal-move',
};

/** What comes of calling the bot's function, or of what it returned. */
const OF_A_FUNCTION: readonly Cause['kind'][] = ['error', 'not-a-cell', 'not-a-fleet', 'not-pins'];

/** After these the worker is of no more use. */
export function isRunaway({ kind }: Cause): boolean {
  return ['timeout', 'memory', 'flood', 'broken'].includes(kind);
}

/** A bot in a frame of its own. One run of it plays game after game, until a fault replaces it. */
export class IsolatedBot implements Bot {
  readonly #patience: Patience;
  readonly #bot: BotSource;
  readonly #usesKit: boolean;
  #frame: Frame | undefined;
  #isRunning = false;
  #isStopped = false;
  #hasMoved = false;
  #printed = '';
  #isFirstGame = true;
  /** What ended the present game, or the last one for which it was waited for. */
  #runaway: Cause | undefined;

  constructor(bot: BotSource, slack?: number) {
    this.#patience = new Patience(slack);
    this.#bot = bot;
    this.#usesKit = kitGamesOf(bot).length > 0 || !readsInput(bot);
  }

  /** Throws if no frame can be had, or once it is stopped: neither is the bot's doing. */
  async ask(match: MatchView): Promise<Answer | BotFault> {
    if (this.#patience.isSpent) return this.#blame(match, this.#runaway!);
    const frame = this.#frame ?? (await this.#open());
    const start = this.#isRunning
      ? undefined
      : { source: this.#bot.source, usesKit: this.#usesKit };
    this.#isRunning = true;
    const heard = await frame.ask(
      { start, line: JSON.stringify(match), isEager: this.#isFirstGame },
      this.#patience.secondsFor(start !== undefined),
    );
    if (this.#isStopped) throw new Error('The bot was stopped.');
    const { printed = '', answer, silence } = heard;
    this.#printed = (printed.length > KEPT_PRINTED ? `…${printed.slice(1)}` : printed).trimEnd();
    if (answer === undefined) {
      const fault = this.#blame(match, causeOf(heard));
      return silence === 'died' ? { ...fault, doubtful: true } : fault;
    }
    this.#patience.answered();
    const move = readMove(answer, match);
    if ('kind' in move) return this.#blame(match, move);
    this.#hasMoved = true;
    return { move, stderr: this.#printed };
  }

  async refused(match: MatchView, _move: Move, refusal: Refusal): Promise<BotFault> {
    return this.#blame(match, { kind: 'refused', refusal });
  }

  finished(): void {
    const runaway = this.#runaway?.kind;
    this.#patience.gameEnded(runaway !== undefined);
    if (!this.#patience.isSpent) this.#runaway = undefined;
    this.#isFirstGame = false;
    // Its opponent's memory may have taken both frames.
    if (this.#frame?.seemsDead) this.#discard();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#discard();
  }

  async #open(): Promise<Frame> {
    if (!this.#isStopped) this.#frame = await Frame.open(this.#bot.language);
    const frame = this.#frame;
    if (!this.#isStopped && (this.#usesKit || frame!.canWait)) return frame!;
    this.#discard();
    throw this.#isStopped ? new Error('The bot was stopped.') : new CannotRun('no-waiting');
  }

  #blame(match: MatchView, found: Cause): BotFault {
    this.#isRunning = false;
    if (isRunaway(found)) {
      this.#discard();
      this.#runaway = found;
    }
    const cause = this.#placed(found, match);
    const reason = REASONS[found.kind] ?? 'exited';
    return {
      reason,
      cause,
      detail: cause.kind,
      input: JSON.stringify(match),
      stderr: this.#printed,
    };
  }

  /** Puts a fault of which the worker knows no line on one of the bot's own. */
  #placed(cause: Cause, match: MatchView): Cause {
    if (cause.line) return cause;
    if (this.#usesKit && OF_A_FUNCTION.includes(cause.kind)) {
      const placing = isPlacing(match) ? functionLineOf(this.#bot, 'place') : undefined;
      return { ...cause, line: placing ?? functionLineOf(this.#bot, FUNCTIONS[match.game]) };
    }
    // A beginner who asks the keyboard has, without knowing it, written a bot that reads its input.
    const line = !this.#hasMoved && questionLineOf(this.#bot);
    return line ? { kind: 'asks', line } : cause;
  }

  #discard(): void {
    this.#frame?.close();
    this.#frame = undefined;
    this.#isRunning = false;
  }
}

/** It takes nothing of a worker's report on trust. */
function causeOf({ ending, silence }: Heard): Cause {
  if (silence)
    return { kind: ({ timeout: 'timeout', died: 'memory', closed: 'flood' } as const)[silence] };
  const { kind, value = '', line, trace = '' } = Object(ending) as Ending;
  return {
    kind: ENDINGS.find((each) => each === kind) ?? 'broken',
    value: String(value).slice(0, MAX_VALUE_LENGTH),
    line: Number.isInteger(line) && line! > 0 ? line : undefined,
    trace: String(trace).slice(-KEPT_PRINTED).trimEnd(),
  };
}

function readMove(line: string, { game, rules }: MatchView): Move | Cause {
  const notAMove: Cause = { kind: 'not-a-move', value: line.slice(0, MAX_VALUE_LENGTH) };
  let json: unknown;
  try {
    json = JSON.parse(line.trim());
  } catch {
    return notAMove;
  }
  const move = games[game].parseMove(json, rules);
  if (move.ok) return move.value;
  return move.code === 'not-a-move' ? notAMove : { kind: 'refused', refusal: move };
}
