// Marks hand-ins in this browser. Time and memory depend on the computer, so a lack of them is checked twice.
import {
  type BotMark,
  type HandIn,
  MARK_FAULTS,
  type ReadHandIn,
  type TaskDesk,
} from '../../../classes/tasks.ts';
import type { ClassWork } from '../../../client/class-work.ts';
import { inTime, pause, untilAnswered } from '../../../client/retries.ts';
import { MOST_AT_ONCE } from '../../workshop/isolation/queue.ts';
import { type Marked, markBot, type PlayedGame } from '../../workshop/marking.ts';
import { slowness } from './slowness.ts';

const LOOK_EVERY_MS = 500;

/** What is happening to one hand-in. `checking`: it ran out of time or memory, and is played again alone. */
export type Step =
  | { readonly is: 'playing' | 'checking'; readonly share: number }
  | { readonly is: 'marked' }
  | { readonly is: 'failed'; readonly error: unknown };

export interface Marking {
  readonly work: ClassWork;
  readonly task: TaskDesk;
  readonly signal: AbortSignal;
  onStep(handIn: HandIn, step: Step): void;
}

/** Each mark is stored as soon as it is known. A hand-in that this computer cannot run gets none. */
export async function markClass(handIns: readonly HandIn[], marking: Marking): Promise<void> {
  const { work, signal, onStep } = marking;
  const ask = <T>(request: (signal: AbortSignal) => Promise<T>): Promise<T> =>
    untilAnswered(() => inTime(request, signal), { cancel: signal });

  /** False if it must be played again. */
  async function tryToMark(handIn: HandIn, alone: boolean): Promise<boolean> {
    try {
      const bot = await ask((limit) => work.read(handIn, limit));
      const marked = await play(bot, alone, marking);
      if (!marked) return false;
      await ask((limit) => work.mark(handIn, recordOf(marked), limit));
      onStep(handIn, { is: 'marked' });
    } catch (error) {
      signal.throwIfAborted();
      onStep(handIn, { is: 'failed', error });
    }
    return true;
  }

  const waiting = handIns.values();
  const doubted: HandIn[] = [];
  async function takeTurns(): Promise<void> {
    for (const handIn of waiting) {
      if (await tryToMark(handIn, false)) continue;
      doubted.push(handIn);
      onStep(handIn, { is: 'checking', share: 0 });
    }
  }
  await Promise.all(Array.from({ length: MOST_AT_ONCE }, takeTurns));
  for (const handIn of doubted) {
    do {
      while (document.hidden && !signal.aborted) await pause(LOOK_EVERY_MS, signal);
    } while (!(await tryToMark(handIn, true)));
  }
}

/**
 * Undefined if the bot ran out where that may not be its doing: beside other bots, or in a
 * hidden tab, which a browser starves. Alone, a slow computer gives it longer.
 */
async function play(
  bot: ReadHandIn,
  alone: boolean,
  { task: { variant, secret }, signal, onStep }: Marking,
): Promise<Marked | undefined> {
  const doubt = new AbortController();
  let wasHidden = document.hidden;
  const hide = (): void => {
    wasHidden = true;
  };
  const stop = (): void => doubt.abort();
  document.addEventListener('visibilitychange', hide, { signal: doubt.signal });
  signal.addEventListener('abort', stop, { signal: doubt.signal });
  signal.throwIfAborted();
  try {
    return await markBot(bot, {
      variant,
      secret,
      slack: alone ? slowness() : 1,
      signal: doubt.signal,
      onProgress({ played, games, latest }) {
        if (ranOut(latest?.fault) && (!alone || wasHidden)) stop();
        else onStep(bot, { is: alone ? 'checking' : 'playing', share: played / games });
        wasHidden = document.hidden;
      },
    });
  } catch (error) {
    if (signal.aborted || !doubt.signal.aborted) throw error;
    return undefined;
  } finally {
    stop();
  }
}

/** A frame that a starved computer keeps from answering looks like one that ran out of memory. */
function ranOut(fault: PlayedGame['fault'] | undefined): boolean {
  return fault?.reason === 'timeout' || fault?.cause.kind === 'memory';
}

function recordOf({ mark, scale, faults, games }: Marked): BotMark {
  const { reason, cause } = games.find((game) => game.fault)?.fault ?? {};
  const fault = MARK_FAULTS.find((each) => each === cause?.kind) ?? (reason as BotMark['fault']);
  const { measure } = scale;
  return { ...mark, band: mark.band.name, measure, games: games.length, faults, fault };
}
