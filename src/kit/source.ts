// Tells a beginner's file, which the kit runs, from a program that speaks the protocol itself.
import { GAME_NAMES, type GameName } from '../games/catalog.ts';

export const BOT_LANGUAGES = ['python', 'javascript'] as const;
export type BotLanguage = (typeof BOT_LANGUAGES)[number];

/** A bot that is one file. */
export interface BotSource {
  readonly language: BotLanguage;
  readonly source: string;
}

/** The wrong uses of the kit that it tells apart. */
export const MISTAKES = ['no-function', 'not-a-cell', 'not-a-fleet', 'not-pins'] as const;

export const MAX_SOURCE_BYTES = 64 * 1024;

/** The function that plays each game. */
export const FUNCTIONS: Readonly<Record<GameName, string>> = {
  battleship: 'fire',
  kayles: 'knock',
};

const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`;

const SIGNS = {
  python: {
    file: 'bot.py',
    prose: new RegExp(`"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${QUOTED}|#.*`, 'g'),
    reading: /\b(stdin|fileinput)\b|\binput\s*[(,)]|\b(\w*open|read)\(\s*0\b/,
    asking: /\binput\s*\(/,
    defining: (name: string) => new RegExp(String.raw`^(def\s+${name}\b|${name}\s*=)`, 'm'),
  },
  javascript: {
    file: 'bot.js',
    prose: new RegExp(String.raw`${QUOTED}|//.*|/\*[^]*?(?:\*/|$)`, 'g'),
    reading: /\b(stdin|prompt|readline\w*)\b|\bread\w*\(\s*0\b/,
    asking: /\bprompt\s*\(/,
    defining: (name: string) =>
      new RegExp(
        String.raw`\bfunction\s+${name}\b|^(export\s+)?(const|let|var)\s+${name}\s*=`,
        'm',
      ),
  },
};

export function fileNameOf(language: BotLanguage): string {
  return SIGNS[language].file;
}

/** The games for which it has a function. None, if it reads its input itself. */
export function kitGamesOf(bot: BotSource): GameName[] {
  return readsInput(bot) ? [] : definedGamesOf(bot);
}

/** Where a file that was meant for the kit asks a person to type. It knows nothing of JSON. */
export function questionLineOf(bot: BotSource): number | undefined {
  const code = codeOf(bot);
  if (definedGamesOf(bot).length === 0 || /\bjson\b/i.test(code)) return undefined;
  return lineOf(SIGNS[bot.language].asking, code);
}

/** Where the function of this name begins. */
export function functionLineOf(bot: BotSource, name: string): number | undefined {
  return lineOf(SIGNS[bot.language].defining(name), codeOf(bot));
}

function lineOf(sign: RegExp, code: string): number | undefined {
  const found = code.split('\n').findIndex((line) => sign.test(line));
  return found < 0 ? undefined : found + 1;
}

function definedGamesOf(bot: BotSource): GameName[] {
  const code = codeOf(bot);
  return GAME_NAMES.filter((game) => SIGNS[bot.language].defining(FUNCTIONS[game]).test(code));
}

export function readsInput(bot: BotSource): boolean {
  return SIGNS[bot.language].reading.test(codeOf(bot));
}

/** Without comments and strings, but for the one string that names standard input. Lines keep their numbers. */
function codeOf({ language, source }: BotSource): string {
  return source.replace(SIGNS[language].prose, (text) =>
    /^.\/dev\/stdin/.test(text) ? text : text.replace(/.+/g, ''),
  );
}
