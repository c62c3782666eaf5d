import type { GameName } from '../../games/catalog.ts';
import { battleshipScreens } from './battleship/screens.tsx';
import type { GameScreens } from './game-screens.ts';
import { kaylesScreens } from './kayles/screens.tsx';

const SCREENS: { readonly [Game in GameName]: GameScreens<Game> } = {
  battleship: battleshipScreens,
  kayles: kaylesScreens,
};

/** The screens of a match's game. The caller gives them nothing of another game. */
export function screensOf({ game }: { readonly game: GameName }): GameScreens {
  return SCREENS[game] as GameScreens;
}
