import type { GameWorkshop } from '../../../workshop/game-workshop.ts';
import { Pins } from '../pins.tsx';

const RUNGS = [
  ['ahead', 0, 26],
  ['search', 1, 26],
  ['remember', 2, 21],
  ['keep', 3, 20],
] as const;

export const kaylesWorkshop: GameWorkshop<'kayles'> = {
  code: import.meta.glob<string>('./code/*', { query: '?raw', import: 'default', eager: true }),
  notes: ['kit.pins.note.function', 'kit.pins.note.choices', 'kit.pins.note.idea'],
  reference: [
    ['knock(row)', 'kit.pins.knock'],
    ['row.moves', 'kit.pins.moves'],
    ['row.standing', 'kit.pins.standing'],
    ['row.groups', 'kit.pins.groups'],
    ['row.after(move)', 'kit.pins.after'],
    ['row.text', 'kit.pins.text'],
    ['row.last_pin_wins', 'kit.pins.lastPinWins'],
  ],
  rungs: RUNGS.map(([id, opponent, winsNeeded]) => ({
    id,
    opponent,
    winsNeeded,
    title: `kit.lesson.${id}.title`,
    lesson: `kit.lesson.${id}.text`,
  })),
  Position: ({ match }) => <Pins row={match.view.row} />,
};
