import { nameOf } from '../../../bots/outcome.ts';
import { analyse } from '../../../computer/analyse.ts';
import type { Random } from '../../../core/random.ts';
import { ok, refuse } from '../../../core/result.ts';
import { other, type Seat } from '../../../core/seat.ts';
import { percent } from '../../../core/words.ts';
import { allCells, columnOf, formatCell, rowOf } from '../../../games/battleship/cell.ts';
import { readCells } from '../../../games/battleship/typed-cells.ts';
import type { BattleshipTurn } from '../../../games/catalog.ts';
import type { MatchView } from '../../../match/view.ts';
import { rulesText, type Screen, tellLastTurns } from '../../play/screen.ts';
import type { Placing, TerminalGame } from '../terminal-game.ts';
import { drawBoards, drawDraft, legend, type TitledBoard } from './draw-boards.ts';
import { FleetDraft } from './fleet-draft.ts';

const FEWEST_CELLS_HINTED = 3;
const NO_ROOM = refuse('not-placed', 'There is no room left for the other ships: undo one.');

const PLACING_HELP = [
  'Place a ship by its ends (A1 A5), or by a cell and a way (A1 down, A1 across).',
  'shuffle suggests places for the rest, and undo takes a ship back.',
];

export const battleship: TerminalGame<'battleship'> = {
  draw: (screen, width) => drawBoards(screen.match.rules, boardsOf(screen), width),
  caption: (screen) => [
    legend(),
    ...tellLastTurns({ ...screen, moves: screen.moves.filter((past) => 'shots' in past) }),
  ],
  prompt: ({ view }) => (view.volley === 1 ? 'Fire at' : `Fire at ${view.volley} cells`),
  help: [
    'Type a cell (B7, b 7 or 7b), or for a volley several (A1 B2 C3).',
    'No ship can lie in a blank cell.',
  ],
  readMove: (line) => ok({ fire: readCells(line) }),
  hint,
  startPlacing,
};

function ownerOf(match: MatchView, seat: Seat): string {
  return seat === match.you ? 'Your fleet' : nameOf(match, seat);
}

/** The board under attack comes first. */
function boardsOf({ match, moves, mover, mode }: Screen<'battleship'>): TitledBoard[] {
  const seats: Seat[] = match.you === null ? [0, 1] : [other(match.you), match.you];
  return seats
    .filter((seat) => !match.rules.solo || seat === 1)
    .map((seat) => {
      const move = moves.findLast((past) => past.seat !== seat)?.move;
      const latest = move && 'fire' in move ? move.fire : [];
      const target = mode === 'shared' && mover === other(seat) ? ' ◀ target' : '';
      return { title: ownerOf(match, seat) + target, board: match.view.boards[seat], latest };
    });
}

function hint(turn: BattleshipTurn): string {
  if (turn.view.phase === 'placing') return 'Place your fleet first.';
  const { chance, exact } = analyse(turn);
  const best = allCells(turn.rules)
    .map((cell) => ({ cell, odds: chance[rowOf(cell)]![columnOf(cell)]! }))
    .filter(({ odds }) => odds > 0)
    .sort((a, b) => b.odds - a.odds)
    .slice(0, Math.max(FEWEST_CELLS_HINTED, turn.view.volley))
    .map(({ cell, odds }) => `${formatCell(cell)} ${percent(odds)}`);
  return `Likeliest to hit${exact ? '' : ', roughly'}: ${best.join(', ')}.`;
}

function startPlacing(turn: BattleshipTurn, random: Random): Placing {
  const draft = new FleetDraft(turn.rules, random);
  return {
    help: [...PLACING_HELP, 'random places the rest at once.'],
    warning: 'places a fleet now. Everyone else, look away.',
    prompt: () => draft.prompt,
    draw({ match, mover }, width, advice = [rulesText(turn), '', ...PLACING_HELP]) {
      const title = ownerOf(match, mover ?? 0);
      return drawDraft(turn.rules, { title, ships: draft.ships, advice }, width);
    },
    read(line) {
      const word = line.toLowerCase();
      if (word === 'shuffle' || word === 's') return draft.shuffle() ? ok(undefined) : NO_ROOM;
      if (word === 'random' || word === 'r') return draft.shuffle() ? ok(draft.move) : NO_ROOM;
      const placed = line === '' ? ok(undefined) : draft.place(line);
      return placed.ok ? ok(draft.move) : placed;
    },
    undo: () => draft.undo(),
  };
}
