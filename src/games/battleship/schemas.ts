import type { Schemas } from '../../core/game-module.ts';
import {
  anyOf,
  enumOf,
  INTEGER,
  listOf,
  named,
  nullable,
  objectOf,
  TEXT,
} from '../../core/json-schema.ts';

const CELL = { ...TEXT, examples: ['B7'] };
const FLEET = listOf(listOf(CELL, 2));

const SHOT = objectOf(
  { cell: CELL, result: enumOf('miss', 'hit', 'sunk', 'repeat') },
  { ship: TEXT, cells: listOf(CELL) },
);
const SHOTS = listOf(named('Shot'));

const BOARD = objectOf({
  ships: {
    ...nullable(listOf(objectOf({ name: TEXT, cells: listOf(CELL) }))),
    description: 'Null while hidden or not yet placed.',
  },
  shots: SHOTS,
});

export const schemas: Schemas = {
  moves: [
    { schema: objectOf({ place: FLEET }), example: '{"place": [["A1", "A5"], …]}' },
    { schema: objectOf({ place: enumOf('random') }), example: '{"place": "random"}' },
    { schema: objectOf({ fire: anyOf(listOf(CELL), CELL) }), example: '{"fire": ["B7"]}' },
  ],
  view: objectOf({
    phase: enumOf('placing', 'firing'),
    volley: { ...INTEGER, description: 'How many cells the seat to move must name.' },
    boards: {
      ...listOf(BOARD, 2),
      description: "Each seat's waters, and the shots that they took.",
    },
  }),
  toldMoves: [objectOf({ place: nullable(FLEET) }), objectOf({ fire: listOf(CELL) })],
  toldFields: { shots: SHOTS },
  named: { Shot: SHOT },
};
