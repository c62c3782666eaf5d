import { diagnose, markingOf } from '../computer/diagnose.ts';
import { unwrap } from '../core/result.ts';
import { withSeat } from '../core/seat.ts';
import { counted } from '../core/words.ts';
import { chooseVariant, type GameName, PRESET_NAMES, presets } from '../games/catalog.ts';
import { LocalMatch } from '../match/local-match.ts';
import type { MatchView } from '../match/view.ts';
import type { Bot } from '../series/bot.ts';
import { computerBot } from '../series/computer-bot.ts';
import type { Fault } from '../series/fault.ts';
import { playOut } from '../series/play-out.ts';
import type { SandboxOptions } from '../submissions/sandbox/choice.ts';
import type { BotOptions } from './bot-options.ts';
import { explain } from './fault.ts';
import { programsFor } from './given.ts';
import { ProgramBot } from './program-bot.ts';

export interface CheckOptions extends BotOptions, SandboxOptions {
  readonly game?: GameName;
  readonly preset?: string;
  /** For each preset. */
  readonly games: number;
}

/** How the bot fared under one preset. */
interface Outcome {
  readonly preset: string;
  readonly game: GameName;
  readonly played: number;
  /** A line for each costly habit that it showed. */
  readonly advice: readonly string[];
  readonly fault?: Fault;
}

const NAME_WIDTH = Math.max(...PRESET_NAMES.map(({ length }) => length)) + 2;

/**
 * Prints a line for each preset, and then explains each kind of fault once, with the position as
 * `draw` shows it. True if there was none.
 */
export async function check(
  command: readonly string[],
  options: CheckOptions,
  draw: (position: MatchView) => string[],
): Promise<boolean> {
  const asked = choosePresets(options);
  const [program] = await programsFor([command], options);
  const playable = asked.filter(({ game }) => program!.games?.includes(game));
  const chosen = playable.length > 0 ? playable : asked;
  const bot = new ProgramBot(program!, options);
  await bot.start();
  const outcomes: Outcome[] = [];
  for (const { preset, game } of chosen) {
    const name = preset.padEnd(NAME_WIDTH);
    const earlier = outcomes.filter((outcome) => outcome.game === game);
    // Waiting out the time limit on every preset would teach nothing more.
    if (earlier.length > 0 && earlier.every(({ fault }) => fault?.reason === 'timeout')) {
      console.log(`${name}not tried, after the timeout in ${earlier[0]!.preset}`);
      continue;
    }
    const outcome = { preset, game, ...(await tryPreset(bot, preset, options.games)) };
    console.log(name + (outcome.fault ? `FAULT: ${outcome.fault.reason}` : 'ok'));
    outcomes.push(outcome);
  }
  await bot.stop();
  for (const { preset, fault } of firstOfEachKind(outcomes)) {
    const board = draw(JSON.parse(fault!.input)).map((line) => `  ${line}`.trimEnd());
    const heading = `In ${preset}, the fault (${fault!.reason}) came in this position:`;
    console.log(['', heading, '', ...board, '', explain(fault!)].join('\n'));
  }
  const advice = new Set(outcomes.flatMap((outcome) => outcome.advice));
  const passed = outcomes.every(({ fault }) => !fault);
  console.log(`\n${conclude(outcomes)}`);
  if (passed && advice.size > 0) console.log(['\nTo play better:', ...advice].join('\n  '));
  return passed;
}

function choosePresets({ game, preset }: CheckOptions): Pick<Outcome, 'preset' | 'game'>[] {
  if (preset !== undefined) return [{ preset, game: unwrap(chooseVariant(preset)).game }];
  const all = PRESET_NAMES.map((name) => ({ preset: name, game: presets[name].game }));
  return all.filter((each) => game === undefined || each.game === game);
}

/** Games from each seat in turn: a long one against a weak opponent, and one that costs the bot ships. */
async function tryPreset(
  bot: Bot,
  preset: string,
  games: number,
): Promise<Omit<Outcome, 'preset' | 'game'>> {
  const advice = new Set<string>();
  for (let played = 1; played <= games; played++) {
    const seat = played % 2 === 1 ? 0 : 1;
    const id = `${preset}-${played}`;
    const computer = computerBot(seat === 0 ? 'easy' : 'medium', 'check');
    const play = async (): Promise<{
      match: LocalMatch;
      fault: Fault | null;
      doubtful: boolean;
    }> => {
      const match = new LocalMatch({ id, preset, seed: id, first: 0 });
      return { match, ...(await playOut(match, withSeat([computer, computer], seat, bot))) };
    };
    const first = await play();
    const { match, fault } = first.doubtful ? await play() : first;
    if (fault) return { played, fault, advice: [] };
    const end = match.view('spectator');
    const remedies = markingOf(end).advice;
    for (const { habit } of diagnose(end, match.moves('spectator'), seat).mistakes) {
      advice.add(`It ${habit}. ${remedies[habit]}`);
    }
  }
  return { played: games, advice: [...advice] };
}

/** One bug shows under many presets. Its example is from the first, which is the most usual. */
function firstOfEachKind(outcomes: readonly Outcome[]): Outcome[] {
  const kinds = outcomes.map(({ game, fault }) => fault && `${game} ${fault.reason}`);
  return outcomes.filter((_, at) => kinds[at] && kinds.indexOf(kinds[at]) === at);
}

function conclude(outcomes: readonly Outcome[]): string {
  const passed = outcomes.filter(({ fault }) => !fault);
  const tried = counted(outcomes.length, 'preset');
  if (passed.length === outcomes.length) {
    const games = outcomes.reduce((sum, { played }) => sum + played, 0);
    return `No faults in ${tried}, over ${counted(games, 'game')}. A rare fault needs more: try --games ${10 * outcomes[0]!.played}.`;
  }
  const summary = `Faults in ${outcomes.length - passed.length} of ${tried} tried.`;
  const [known, alsoKnown] = new Set(passed.map(({ game }) => game));
  if (known && !alsoKnown && outcomes.some(({ game }) => game !== known)) {
    return `${summary} If this bot is meant for one game only, check it with --game ${known}.`;
  }
  return outcomes.length > 1 ? `${summary} To look into one, add --preset NAME.` : summary;
}
