// A class with `fire`, and as extra tasks a printed field and a constructor that validates.
import type { Random } from '../../core/random.ts';
import type { Exercise } from '../exercise.ts';
import {
  across,
  byTurns,
  down,
  type Fleet,
  game,
  innerWater,
  ordersOf,
  type Placement,
  randomFleet,
  randomShots,
  repeating,
  shotsAt,
  sinking,
  startsWithFleet,
  strikes,
  twice,
  waterAround,
} from '../fleets.ts';
import { referee, SIZES, type Step } from '../referees/battleship-class.ts';
import { type Call, openClass, type Return } from '../solutions/class.ts';

const [LONG, LYING, STANDING, BOAT] = [
  across(1, 1, 4),
  across(3, 1, 3),
  down(1, 8, 3),
  across(1, 6, 1),
];
/** Clear of the edges. The last ship is free to be moved next to others. */
const FLEET: Fleet = [
  LONG,
  LYING,
  STANDING,
  down(5, 1, 2),
  across(8, 1, 2),
  across(8, 4, 2),
  BOAT,
  across(8, 8, 1),
  across(6, 8, 1),
  across(5, 4, 1),
];
const MOVED = FLEET.with(1, across(5, 3, 3)).with(-1, across(3, 5, 1));
const TWO = [LYING, STANDING];
/** Its ships face each other across the edges, where a negative index would make them touch. */
const AROUND: Fleet = [
  across(0, 0, 4),
  down(0, 9, 3),
  across(9, 7, 3),
  down(8, 0, 2),
  across(0, 5, 2),
  across(9, 2, 2),
  ...[across(2, 0, 1), across(4, 0, 1), across(4, 9, 1), across(9, 5, 1)],
];
/** A ship of one deck in each corner. */
const CORNERED: Fleet = [
  ...[LONG, LYING, STANDING].map(({ size }, index) => across(2 * index, 3, size)),
  ...[down(3, 0, 2), down(3, 9, 2), across(9, 4, 2)],
  ...[0, 9].flatMap((row) => [across(row, 0, 1), across(row, 9, 1)]),
];
const A_FLEET_IS_TAKEN = { check: 'fleet', steps: game(FLEET) };
const PRINT: Step = { call: 'print' };
const FIRST_GAME = game(FLEET, shotsAt([[4, 0]]), sinking(LYING));

const onB = (steps: Step[]): Step[] => steps.map((step) => ({ ...step, field: 'b' }));
const mirrored = (fleet: Fleet): Fleet =>
  fleet.map(({ start: [row, column], size, vertical }) =>
    (vertical ? across : down)(column, row, size),
  );
const lastAs = (ship: Placement): Fleet => FLEET.with(-1, ship);

export const battleshipClass: Exercise<Step, Call, Return> = {
  open: openClass,
  referee,
  startsGame: startsWithFleet,
  shareBoard: (one, other) => one.field === other.field,
  freshStart: {
    id: 'instances',
    sentence: 'Two instances share nothing.',
    firstGame: FIRST_GAME,
    checksOfFirstGame: ['fleet', 'miss', 'hit', 'hit', 'sunk'],
    again: onB(FIRST_GAME),
    cases: [
      [
        ...game(FLEET, sinking(LYING).slice(0, 1)),
        ...onB(game(MOVED, sinking(LYING))),
        ...sinking(LYING).slice(1),
        ...shotsAt([MOVED[1]!.start]),
      ],
    ],
    reset: [{ call: 'load' }],
  },
  checks: [
    {
      id: 'fleet',
      sentence: 'Battleship can be imported, and takes a legal fleet, in Python as ships=….',
      cases: [game(FLEET), game(FLEET.toReversed())],
    },
    {
      id: 'hit',
      sentence:
        'A ship covers both of its (row, column) ends and all between, and a shot there is Hit!',
      after: ['fleet'],
      cases: strikes(FLEET, [LONG, ...TWO]),
      contrast: { check: 'miss', steps: game(FLEET, shotsAt([[9, 6]])) },
    },
    {
      id: 'miss',
      sentence: 'A shot where no ship lies is Miss!',
      after: ['hit'],
      cases: [game(FLEET, waterAround(FLEET, [LONG, ...TWO])), game(FLEET, innerWater(FLEET))],
      contrast: { check: 'hit', steps: strikes(FLEET)[0]!.slice(0, 2) },
    },
    {
      id: 'sunk',
      sentence: "The shot at a ship's last live deck is Sunk!, and no earlier one is.",
      after: ['miss'],
      cases: [game(FLEET, sinking(LONG, ...TWO)), game(FLEET, byTurns(FLEET.slice(0, 6)))],
    },
    {
      id: 'one-deck',
      sentence: 'A ship of one deck is Sunk! by one shot.',
      after: ['sunk'],
      cases: [game(FLEET, sinking(...FLEET.slice(6)), waterAround(FLEET, [BOAT]))],
    },
    {
      id: 'any-order',
      sentence: 'A ship sinks in whatever order its decks are hit.',
      after: ['sunk'],
      cases: [LONG, STANDING]
        .flatMap((ship) => ordersOf(sinking(ship)))
        .map((shots) => game(FLEET, shots)),
    },
    {
      id: 'repeat',
      sentence:
        'A second shot at a cell raises no error, and changes nothing that later shots answer.',
      after: ['sunk'],
      cases: [
        game(FLEET, ...TWO.map(repeating)),
        game(FLEET, twice([{ shot: [4, 4] }, ...sinking(...TWO, LONG)])),
      ],
    },
    {
      id: 'edges',
      sentence: 'Ships may lie, and shots may fall, along every side and in every corner.',
      after: ['one-deck'],
      cases: [AROUND, mirrored(AROUND), CORNERED].map((fleet) =>
        game(fleet, waterAround(fleet), sinking(...fleet)),
      ),
    },
    {
      id: 'random',
      sentence: 'Random games agree with the referee.',
      random: { games: 20, game: randomGame },
    },
    {
      id: 'print-field',
      kind: 'extra',
      sentence:
        'print_field() prints the ten rows, with a symbol each for water, a live deck, a hit deck and a sunk ship.',
      after: ['edges', 'any-order', 'repeat'],
      cases: [FLEET, AROUND].map((fleet) => [
        { fleet },
        PRINT,
        ...sinking(fleet[0]!).slice(1, 3),
        ...sinking(fleet[1]!, fleet[6]!),
        PRINT,
      ]),
    },
    {
      id: 'ship-counts',
      kind: 'extra',
      sentence:
        'The constructor raises unless there are four ships of one deck, three of two, two of three and one of four.',
      after: ['one-deck'],
      cases: [
        ...[0, 1, 3, 9].map((index) => FLEET.toSpliced(index, 1)),
        [...FLEET, across(3, 6, 1)],
        lastAs(across(5, 4, 2)),
        FLEET.with(0, across(1, 1, 3)),
        FLEET.with(0, across(1, 0, 5)),
        // Ten ships and twenty decks, but the wrong ones.
        lastAs(across(5, 4, 2)).with(0, across(1, 1, 3)),
        lastAs(across(5, 4, 2)).with(1, across(3, 1, 2)),
      ].map((fleet) => game(fleet)),
      contrast: A_FLEET_IS_TAKEN,
    },
    {
      id: 'no-touching',
      kind: 'extra',
      sentence: 'The constructor raises if two ships overlap or touch, even at a corner.',
      after: ['one-deck'],
      cases: [
        [3, 4],
        [4, 3],
        [0, 0],
        [4, 4],
        [4, 7],
        [4, 9],
        [0, 9],
        [3, 2],
        [1, 6],
        [9, 9],
      ]
        .map(([row, column]) => lastAs(across(row!, column!, 1)))
        .flatMap((fleet) => [fleet, fleet.toReversed(), mirrored(fleet)])
        .map((fleet) => game(fleet)),
      contrast: A_FLEET_IS_TAKEN,
    },
  ],
};

function randomGame(random: Random): Step[] {
  const fleet = randomFleet(random, SIZES, { touching: 'never' });
  return game(fleet, randomShots(random, fleet, 30));
}
