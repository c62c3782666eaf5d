// All that the workshop keeps. It follows a member of a class to any device.
import { GAME_NAMES, type GameName } from '../../games/catalog.ts';
import { BOT_LANGUAGES, type BotLanguage } from '../../kit/source.ts';
import { Kept } from '../storage/kept.ts';
import { mergeWork, type Work } from './work.ts';

const works = new Map(
  GAME_NAMES.flatMap((game) => BOT_LANGUAGES.map((language) => `workshop.${game}.${language}`)).map(
    (name) => [name, new Kept<Work | null>(name, null, { merge: mergeWork })],
  ),
);

export function savedWork(game: GameName, language: BotLanguage): Kept<Work | null> {
  return works.get(`workshop.${game}.${language}`)!;
}

export const lastLanguage = new Kept<BotLanguage>('workshop.language', 'python', {
  merge: (mine) => mine,
});

/** The ids of the ladder's rungs that were beaten. */
export const beatenRungs = new Kept<readonly string[]>('workshop.ladder', [], {
  merge: mergeLadder,
});

export function mergeLadder(mine: readonly string[], theirs: readonly string[]): string[] {
  return [...new Set([...mine, ...theirs])].sort();
}
