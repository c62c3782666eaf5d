// All that the workshop keeps in the browser.
import { GAME_NAMES, type GameName } from '../../games/catalog.ts';
import { BOT_LANGUAGES, type BotLanguage } from '../../kit/source.ts';
import { Stored } from '../storage/stored.ts';
import type { Work } from './work.ts';

const works = new Map(
  GAME_NAMES.flatMap((game) => BOT_LANGUAGES.map((language) => `workshop.${game}.${language}`)).map(
    (name) => [name, new Stored<Work | null>(name, null)],
  ),
);

export function savedWork(game: GameName, language: BotLanguage): Stored<Work | null> {
  return works.get(`workshop.${game}.${language}`)!;
}

export const lastLanguage = new Stored<BotLanguage>('workshop.language', 'python');

/** The ids of the ladder's rungs that were beaten. */
export const beatenRungs = new Stored<readonly string[]>('workshop.ladder', []);

export function mergeLadder(mine: readonly string[], theirs: readonly string[]): string[] {
  return [...new Set([...mine, ...theirs])].sort();
}
