// Options that several commands share, and readers for their values.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { settingFromText } from '../games/catalog.ts';
import { SECONDS_PER_MOVE, SECONDS_TO_START } from '../series/patience.ts';
import { doorOptions } from './door-options.ts';
import { sandboxOption } from './sandbox-option.ts';

const MAX_SECONDS = 86_400;

export function addBotOptions(command: Command, defaultLimit = `${SECONDS_PER_MOVE}`): Command {
  return command
    .option('--seconds-per-move <n>', `time limit for a move (default: ${defaultLimit})`, seconds)
    .option(
      '--seconds-to-start <n>',
      "extra time for a program's first move",
      seconds,
      SECONDS_TO_START,
    )
    .option('--results', 'also send each finished match, which needs no answer')
    .option('--stderr', 'show standard error as it is written, not only after a fault');
}

/**
 * Lets the program that ends a command line have options with no `--` before it, which PowerShell
 * drops. An unknown option that comes before the program is still a mistake.
 */
export function passOptionsToProgram(command: Command): Command {
  return command.allowUnknownOption().hook('preAction', () => {
    const ours = command.args.slice(0, command.registeredArguments.length);
    const stray = ours.find((word) => /^--?[a-z]/i.test(word));
    if (stray) command.allowUnknownOption(false).parse([stray], { from: 'user' });
  });
}

/** The options of a command that shows bots' games in a browser. */
export function addViewerOptions(command: Command, port: number): Command {
  command
    .option('--port <n>', "the page's port; 0 for any free one", upTo(65_535), port)
    .option('--lan', 'let the local network see the page, and show its link and QR code');
  for (const option of doorOptions()) command.addOption(option);
  return command;
}

interface SeriesDefaults {
  readonly games: {
    readonly meaning: string;
    readonly usual: number;
    readonly read: (text: string) => number;
  };
  readonly seed: string;
}

/** The options of the arena and of a league. */
export function addSeriesOptions(command: Command, { games, seed }: SeriesDefaults): Command {
  return addBotOptions(
    command
      .option('--preset <preset>', 'the rules to play by', 'classic')
      .addOption(ruleOption())
      .option('--games <n>', games.meaning, games.read, games.usual)
      .option('--seed <seed>', `decides random fleets and the computer's moves (default: ${seed})`)
      .option('--jobs <n>', 'games at once (default: one for each core)', countUpTo(256))
      .option('--save <file>', 'write the games to a file, as JSON lines')
      .option('--json', 'print the result as JSON')
      .addOption(sandboxOption()),
  );
}

export function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= MAX_SECONDS) return value;
  throw new InvalidArgumentError(`It must be a number above 0 and up to ${MAX_SECONDS}.`);
}

export function countUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}

export function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };
}

export function choiceOf<T extends string>(choices: readonly T[]): (text: string) => T {
  return (text) => {
    if (choices.includes(text as T)) return text as T;
    throw new InvalidArgumentError(`It must be one of ${choices.join(', ')}.`);
  };
}

export function separatorOption(): Option {
  return new Option(
    '--separator <name>',
    'between the cells of --csv: comma, or semicolon with decimal commas (default: comma)',
  ).argParser(choiceOf(['comma', 'semicolon']));
}

export function ruleOption(): Option {
  return new Option(
    '--rule <name=value>',
    'change a setting of the preset, such as rows=8 or fleet=4,3,2; may be repeated',
  ).argParser(addRule);
}

function addRule(text: string, rules: object = {}): object {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) {
    throw new InvalidArgumentError('It must be a setting and its value, such as rows=8.');
  }
  return { ...rules, [name]: settingFromText(name, value) };
}
