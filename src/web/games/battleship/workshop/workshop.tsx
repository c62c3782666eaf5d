import { other } from '../../../../core/seat.ts';
import { t } from '../../../language/speaker.ts';
import type { GameWorkshop } from '../../../workshop/game-workshop.ts';
import { Board } from '../board/board.tsx';
import { drawingOf } from '../board/drawing.ts';

const RUNGS = [
  ['finish', 0, 32],
  ['chequer', 1, 24],
  ['count', 2, 24],
  ['hide', 3, 24],
  ['vary', 'expert', 20],
] as const;

const COMMANDS: GameWorkshop['reference'] = [
  ['fire(board)', 'kit.sea.fire'],
  ['place(board)', 'kit.sea.place'],
  ['board.unknown', 'kit.sea.unknown'],
  ['board.wounded', 'kit.sea.wounded'],
  ['board.ships_left', 'kit.sea.shipsLeft'],
  ['board.neighbours(cell)', 'kit.sea.neighbours'],
  ['board.at(cell)', 'kit.sea.at'],
  ['board.grid[row][column]', 'kit.sea.grid'],
  ['board.cell(row, column)', 'kit.sea.cell'],
  ['board.lines(size)', 'kit.sea.lines'],
  ['board.shots', 'kit.sea.shots'],
  ['board.rows, board.columns, board.cells', 'kit.sea.size'],
  ['cell.row, cell.column, cell.name', 'kit.sea.cellFields'],
];

export const battleshipWorkshop: GameWorkshop<'battleship'> = {
  code: import.meta.glob<string>('./code/*', { query: '?raw', import: 'default', eager: true }),
  notes: ['kit.sea.note.function', 'kit.sea.note.choices', 'kit.sea.note.idea'],
  reference: COMMANDS,
  rungs: RUNGS.map(([id, opponent, winsNeeded]) => ({
    id,
    opponent,
    winsNeeded,
    title: `kit.lesson.${id}.title`,
    lesson: `kit.lesson.${id}.text`,
  })),
  // The kit names cells as the API does, whatever labels the reader has chosen.
  Position: ({ match: { rules, view, you } }) => (
    <Board
      label={t('workshop.fault.position')}
      size={rules}
      labels="latin"
      drawing={drawingOf(view.boards[other(you!)])}
    />
  ),
};
