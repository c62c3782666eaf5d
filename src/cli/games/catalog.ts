import type { GameName } from '../../games/catalog.ts';
import { battleship } from './battleship/terminal.ts';
import { kayles } from './kayles/terminal.ts';
import type { TerminalGame } from './terminal-game.ts';

const TERMINAL_GAMES: { readonly [Game in GameName]: TerminalGame<Game> } = {
  battleship,
  kayles,
};

/** The caller gives it nothing of another game. */
export function terminalGameOf({ game }: { readonly game: GameName }): TerminalGame {
  return TERMINAL_GAMES[game] as TerminalGame;
}
