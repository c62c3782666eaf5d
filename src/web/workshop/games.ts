import type { GameName } from '../../games/catalog.ts';
import { type BotLanguage, fileNameOf } from '../../kit/source.ts';
import { battleshipWorkshop } from '../games/battleship/workshop/workshop.tsx';
import { kaylesWorkshop } from '../games/kayles/workshop/workshop.tsx';
import { t } from '../language/speaker.ts';
import type { GameWorkshop } from './game-workshop.ts';

const WORKSHOPS: { readonly [Game in GameName]: GameWorkshop<Game> } = {
  battleship: battleshipWorkshop,
  kayles: kaylesWorkshop,
};

export function workshopOf(game: GameName): GameWorkshop {
  return WORKSHOPS[game] as GameWorkshop;
}

export function codeOf(game: GameName, name: string, language: BotLanguage): string {
  return workshopOf(game).code[`./code/${fileNameOf(language).replace('bot', name)}`]!;
}

/** A working bot, with comments in the reader's language. */
export function starterOf(game: GameName, language: BotLanguage): string {
  const notes = workshopOf(game).notes.map((id) => t(id));
  return codeOf(game, 'starter', language).replaceAll('NOTE', () => notes.shift()!);
}

/** JavaScript writes `shipsLeft` for Python's `ships_left`. */
export function spelt(code: string, language: BotLanguage): string {
  if (language === 'python') return code;
  return code.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
}
