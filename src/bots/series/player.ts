import { either, quote } from '../../core/words.ts';
import { isPlacing } from '../../games/catalog.ts';
import { LEVELS, type Level } from '../../match/log.ts';
import type { MatchView } from '../../match/view.ts';
import type { Bot } from '../../series/bot.ts';
import type { Fault, FaultCause } from '../../series/fault.ts';
import { MAX_SILENT_STARTS } from '../../series/patience.ts';
import { findingsOf } from '../../submissions/findings.ts';
import type { Program } from '../../submissions/sandbox/program.ts';
import { MachineError } from '../../submissions/sandbox/verdict.ts';
import { type Finding, findingsIn } from '../../wire/findings.ts';
import type { BotOptions } from '../bot-options.ts';
import { causeOf } from '../fault.ts';
import { ProgramBot } from '../program-bot.ts';

/** A program is not started for every game if it has died this often without ever answering. */
const MAX_DEAD_STARTS = 10;
/** Entries start afresh for each pair, and reading certificates is half of Node's start. */
const ENTRY_ENV = { NODE_EXTRA_CA_CERTS: undefined };

/** How to make a bot, in a form that can be sent to another process. */
export type Player = { readonly name: string } & (
  | { readonly level: Level }
  | { readonly program: Program }
  /** An entry of a league, where no bot's trouble may stop the others. */
  | { readonly entry: Program }
  /** Why an entry cannot be run. */
  | { readonly problem: readonly Finding[] }
);

/** Undefined for anything but `computer:LEVEL`. */
export function levelOf(bot: string): Level | undefined {
  if (!/^computer(:|$)/.test(bot)) return undefined;
  const level = LEVELS.find((name) => bot === `computer:${name}`);
  if (level) return level;
  const known = either(LEVELS.map((name) => `computer:${name}`));
  throw new Error(`There is no ${quote(bot)}: use ${known}.`);
}

export function botFor(player: Exclude<Player, { level: Level }>, options: BotOptions): Bot {
  if ('program' in player) return new ProgramBot(player.program, options);
  if ('entry' in player)
    return contained(
      new ProgramBot({ ...player.entry, env: { ...player.entry.env, ...ENTRY_ENV } }, options),
    );
  return { ...forfeiting(causeOf('not-started', ...player.problem)), isAbsent: true };
}

export function forfeiting(cause: FaultCause): Bot {
  const blame = async (match: MatchView): Promise<Fault> => ({
    ...cause,
    input: JSON.stringify(match),
    stderr: '',
  });
  return { ask: blame, refused: blame, finished() {}, async stop() {} };
}

/** A bot whose errors are faults, but for the machine's, and which is not waited for again and again. */
function contained(program: ProgramBot): Bot {
  let bot: Bot = program;
  let [silentStarts, deadStarts] = [0, 0];

  async function isHopeless(fault: Fault, match: MatchView): Promise<boolean> {
    if (program.hasAnswered) return false;
    if (fault.reason === 'timeout') return ++silentStarts === MAX_SILENT_STARTS;
    if (fault.reason !== 'exited' || ++deadStarts !== MAX_DEAD_STARTS) return false;
    // Placing asks the same in every game. Any other first question may have been the cause.
    return isPlacing(match) || program.failsToStart(fault, match);
  }

  return {
    async ask(match) {
      const answer = await bot.ask(match).catch((error: Error) => {
        if (error instanceof MachineError) throw error;
        return program.blame(match, causeOf('not-started', ...findingsOf(error)));
      });
      if (bot === program && 'reason' in answer && (await isHopeless(answer, match))) {
        const { reason, doubtful } = answer;
        bot = forfeiting({
          ...causeOf(reason, ...findingsIn(answer)),
          ...(doubtful && { doubtful }),
        });
      }
      return answer;
    },
    refused: (match, move, refusal) => bot.refused(match, move, refusal),
    finished: (match) => bot.finished(match),
    stop: () => program.stop(),
  };
}
