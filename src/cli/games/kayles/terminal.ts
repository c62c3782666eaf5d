import { analyse } from '../../../computer/analyse.ts';
import { either } from '../../../core/words.ts';
import { readKnock } from '../../../games/kayles/read-knock.ts';
import { rulesText, tellLastTurns } from '../../play/screen.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { drawPins } from './draw-pins.ts';

const MOST_MOVES_HINTED = 4;

export const kayles: TerminalGame<'kayles'> = {
  draw: ({ match }, width) => drawPins(match.view.row, width),
  caption: (screen) => [rulesText(screen.match), ...tellLastTurns(screen)],
  prompt: () => 'Knock down',
  help: ['Type a pin (3), or two neighbours (3 4).'],
  readMove: readKnock,
  hint(turn) {
    const { moves } = analyse(turn);
    if (moves.length === 0) return 'No move wins against perfect play. Hope for a slip.';
    return `To win: ${either(moves.slice(0, MOST_MOVES_HINTED).map((pins) => pins.join('+')))}.`;
  },
};
