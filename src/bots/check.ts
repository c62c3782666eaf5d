import { unwrap } from '../core/result.ts';
import { withSeat } from '../core/seat.ts';
import { counted } from '../core/words.ts';
import { chooseVariant, type GameName, PRESET_NAMES, presets } from '../games/catalog.ts';
import { LocalMatch } from '../match/local-match.ts';
import type { Bot } from './bot.ts';
import type { BotOptions } from './bot-options.ts';
import { computerBot } from './computer-bot.ts';
import { explain, type Fault } from './fault.ts';
import { programFor } from './given.ts';
import { playOut } from './play-out.ts';
import { ProgramBot } from './program-bot.ts';

export interface CheckOptions extends BotOptions {
  readonly game?: GameName;
  readonly preset?: string;
  /** For each preset. */
  readonly games: number;
}

interface Trial {
  readonly preset: string;
  readonly game: GameName;
  readonly played?: number;
  readonly fault?: Fault;
}

const NAME_WIDTH = Math.max(...PRESET_NAMES.map(({ length }) => length)) + 2;

/** Prints a line for each preset, and explains each fault. True if there was none. */
export async function check(command: readonly string[], options: CheckOptions): Promise<boolean> {
  const chosen = choosePresets(options);
  const bot = new ProgramBot(await programFor(command), options);
  await bot.start();
  const trials: Trial[] = [];
  for (const trial of chosen) {
    const name = trial.preset.padEnd(NAME_WIDTH);
    const earlier = trials.filter(({ game }) => game === trial.game);
    // Waiting out the time limit on every preset would teach nothing more.
    if (earlier.length > 0 && earlier.every(({ fault }) => fault?.reason === 'timeout')) {
      console.log(`${name}not tried, after the timeout in ${earlier[0]!.preset}`);
      continue;
    }
    const { fault, played } = await tryPreset(bot, trial.preset, options.games);
    console.log(name + (fault ? describe(fault, trials) : 'ok'));
    trials.push({ ...trial, fault, played });
  }
  await bot.stop();
  console.log(`\n${conclude(trials)}`);
  return trials.every(({ fault }) => !fault);
}

function choosePresets({ game, preset }: CheckOptions): Trial[] {
  if (preset !== undefined) return [{ preset, game: unwrap(chooseVariant(preset)).game }];
  const all = PRESET_NAMES.map((name) => ({ preset: name, game: presets[name].game }));
  return all.filter((trial) => game === undefined || trial.game === game);
}

/** Games from each seat in turn: a long one against a weak opponent, and one that costs the bot ships. */
async function tryPreset(
  bot: Bot,
  preset: string,
  games: number,
): Promise<{ played: number; fault?: Fault }> {
  for (let played = 1; played <= games; played++) {
    const seat = played % 2 === 1 ? 0 : 1;
    const id = `${preset}-${played}`;
    const computer = computerBot(seat === 0 ? 'easy' : 'medium', 'check');
    const match = new LocalMatch({ id, preset, seed: id, first: 0 });
    const { fault } = await playOut(match, withSeat([computer, computer], seat, bot));
    if (fault) return { played, fault };
  }
  return { played: games };
}

function describe(fault: Fault, trials: readonly Trial[]): string {
  const same = trials.find(
    (trial) => trial.fault?.detail === fault.detail && trial.fault.stderr === fault.stderr,
  );
  return `FAULT: ${fault.reason}${same ? `, just as in ${same.preset}` : `\n${explain(fault)}\n`}`;
}

function conclude(trials: readonly Trial[]): string {
  const passed = trials.filter(({ fault }) => !fault);
  const tried = counted(trials.length, 'preset');
  if (passed.length === trials.length) {
    const games = trials.reduce((sum, { played = 0 }) => sum + played, 0);
    return `No faults in ${tried}, over ${counted(games, 'game')}. A rare fault needs more: try --games ${10 * trials[0]!.played!}.`;
  }
  const summary = `Faults in ${trials.length - passed.length} of ${tried} tried.`;
  const [known, alsoKnown] = new Set(passed.map(({ game }) => game));
  return known && !alsoKnown && trials.some(({ game }) => game !== known)
    ? `${summary} If this bot is meant for one game only, check it with --game ${known}.`
    : summary;
}
