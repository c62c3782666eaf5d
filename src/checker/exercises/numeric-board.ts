// Five routes over a board of 100 numbers.
import type { Random } from '../../core/random.ts';
import type { Exercise } from '../exercise.ts';
import {
  across,
  byTurns,
  down,
  EDGE_FLEET,
  EXTREME_FLEETS,
  game,
  OVERLAPPING_FLEETS,
  ordersOf,
  randomFleet,
  randomShots,
  repeating,
  STRAY_FLEETS,
  shotsAt,
  sinking,
  smallerFleets,
  startsWithFleet,
  strikes,
  TOUCHING_FLEET,
  twice,
  waterAround,
} from '../fleets.ts';
import { inputsOf, referee, type Step } from '../referees/numeric-board.ts';
import type { HttpAnswer, HttpRequest } from '../solutions/exchange.ts';
import { openServer } from '../solutions/server.ts';

const [LYING, STANDING, SHORT, BOAT] = [
  across(2, 4, 3),
  down(5, 2, 3),
  across(7, 5, 2),
  down(4, 8, 1),
];
const PAIR = [LYING, STANDING];
/** Its third ship has the highest value, and its fourth the lowest. */
const FLEET = [LYING, STANDING, SHORT, BOAT];
const READ: Step = { route: '/get-game' };
const FIRST_GAME = game(PAIR, shotsAt([[8, 3]]), sinking(...PAIR));
const INPUTS = inputsOf([LYING]);

const byIndex = (steps: Step[]): Step[] => steps.map((step) => ({ ...step, byIndex: true }));
const badShip = (change: object, error?: string): Step => ({
  bad: '/create-game',
  body: { ...INPUTS, ...change },
  error,
});
/** Of two ships, only that one has something wrong. */
function badItem(name: string, index: number): Step {
  const inputs = inputsOf(PAIR);
  return badShip({ ...inputs, [name]: inputs[name]!.with(index, name === 'ships' ? 24 : 'some') });
}
const badShot = (shot: unknown, error?: string): Step => ({
  bad: '/make-move',
  body: { shot },
  error,
});
/** During a game, so that nothing but the input is at fault. */
const inGame = (...steps: Step[]): Step[][] => [[{ fleet: [STANDING] }, ...steps]];
const A_FLEET_IS_TAKEN = { check: 'ship', steps: game([LYING]) };

export const numericBoard: Exercise<Step, HttpRequest, HttpAnswer> = {
  open: openServer,
  port: 3001,
  referee,
  startsGame: startsWithFleet,
  simpler: smallerFleets,
  freshStart: {
    id: 'new-game',
    sentence: '/create-game starts afresh, with no ships, shots or sinkings from the game before.',
    firstGame: FIRST_GAME,
    checksOfFirstGame: ['several-ships', 'miss', 'hit', 'hit', 'sunk', 'hit', 'hit', 'won'],
    cases: [
      [
        ...game(PAIR, sinking(...PAIR).slice(0, 5)),
        ...game([STANDING, SHORT], shotsAt([LYING.start]), sinking(STANDING)),
      ],
    ],
  },
  checks: [
    {
      id: 'ship',
      sentence:
        "/create-game answers with a board that has the ship's value in its cells, and 0 elsewhere.",
      cases: [LYING, STANDING, BOAT, across(1, 2, 5)].map((ship) => game([ship])),
    },
    {
      id: 'several-ships',
      sentence: 'Several ships can be laid at once, and they may touch.',
      after: ['ship'],
      cases: [PAIR, FLEET, TOUCHING_FLEET].map((fleet) => game(fleet)),
    },
    {
      id: 'hit',
      sentence: 'A hit adds 10 to the cell, and answers with that "value" and the "msg" hit.',
      after: ['several-ships'],
      cases: strikes([LYING, STANDING, SHORT, across(1, 1, 2)]),
    },
    {
      id: 'miss',
      sentence: 'A miss turns the cell to 77, and answers with that "value" and the "msg" miss.',
      after: ['hit'],
      cases: [game(PAIR, waterAround(PAIR))],
    },
    {
      id: 'sunk',
      sentence:
        'The shot that completes a ship turns it to 88, adds its value to "sunk" and says sunk.',
      after: ['miss'],
      cases: [
        ...FLEET.map((ship) => game(FLEET, sinking(ship))),
        game(FLEET, sinking(SHORT, LYING, BOAT), shotsAt([[8, 3], STANDING.start])),
        game(FLEET, byTurns(PAIR)),
      ],
    },
    {
      id: 'any-order',
      sentence: 'A ship sinks in whatever order its cells are hit.',
      after: ['sunk'],
      cases: ordersOf(sinking(LYING)).map((shots) => game(PAIR, shots)),
    },
    {
      id: 'won',
      sentence: 'The shot that completes the last ship turns every ship to 99, and says won.',
      after: ['sunk'],
      cases: [
        FIRST_GAME,
        game([SHORT], sinking(SHORT)),
        game(FLEET, sinking(BOAT, LYING, STANDING, SHORT)),
        game(TOUCHING_FLEET, byTurns(TOUCHING_FLEET)),
      ],
    },
    {
      id: 'after-repeat',
      sentence: 'A repeat is no server error, and the shots after it get the right "msg".',
      after: ['won'],
      cases: [
        game(PAIR, repeating(LYING), sinking(STANDING)),
        game(PAIR, twice([{ shot: [8, 3] }, ...sinking(...PAIR)])),
      ],
    },
    {
      id: 'edges',
      sentence: 'Ships may lie, and shots may fall, along every side and in every corner.',
      after: ['won'],
      cases: [EDGE_FLEET, ...EXTREME_FLEETS].map((fleet) =>
        game(fleet, waterAround(fleet), sinking(...fleet)),
      ),
    },
    {
      id: 'index',
      sentence: 'An [index] names a cell as well as a [row, column] does, for ships and for shots.',
      after: ['edges'],
      cases: [FIRST_GAME, game(EDGE_FLEET, sinking(...EDGE_FLEET))].map(byIndex),
    },
    {
      id: 'get-game',
      sentence: '/get-game gives the board and "sunk" as they stand.',
      after: ['won'],
      cases: [FIRST_GAME.flatMap((step) => [step, READ]), [...FIRST_GAME, { fleet: [BOAT] }, READ]],
    },
    {
      id: 'create-board',
      sentence: '/create-board starts a new game of open water.',
      after: ['get-game'],
      cases: [[...game(PAIR, sinking(LYING)), { route: '/create-board' }, READ]],
    },
    {
      id: 'save-game',
      sentence: 'A saved game is the one that is read and played on.',
      after: ['get-game'],
      cases: [
        [
          { fleet: [BOAT] },
          { save: PAIR, shots: sinking(...PAIR).slice(0, 4) },
          READ,
          ...sinking(STANDING).slice(1),
        ],
        [...game(PAIR, sinking(LYING)), { save: PAIR, shots: [] }, READ, ...sinking(...PAIR), READ],
      ],
    },
    {
      id: 'ship-off-board',
      sentence: 'A ship that leaves the board on any side gives 400.',
      after: ['several-ships', 'index'],
      contrast: A_FLEET_IS_TAKEN,
      cases: [
        ...STRAY_FLEETS.map((fleet) => game(fleet)),
        ...[across(4, 8, 3), down(8, 4, 3), down(10, 0, 1), across(0, -1, 1)].map((ship) =>
          byIndex(game([ship])),
        ),
      ],
    },
    {
      id: 'overlap',
      sentence: 'Any two ships that overlap give 400.',
      after: ['several-ships'],
      cases: [
        ...OVERLAPPING_FLEETS,
        ...FLEET.map(({ start }) => [...FLEET, down(...start, 2)]),
      ].map((fleet) => game(fleet)),
      contrast: { check: 'several-ships', steps: game(PAIR) },
    },
    {
      id: 'ship-missing',
      sentence: 'A game without its "ships", "lens", "verts" or "values" gives 400.',
      after: ['ship'],
      cases: inGame(...Object.keys(INPUTS).map((name) => badShip({ [name]: undefined }))),
    },
    {
      id: 'ship-type',
      sentence: 'A ship whose cell, length, direction or value is of the wrong type gives 400.',
      after: ['ship'],
      cases: inGame(
        ...[{ ships: 'A1' }, { ships: [24] }, { lens: 3 }, { verts: true }, { values: 7 }].map(
          (change) => badShip(change),
        ),
        ...[{ lens: ['three'] }, { verts: ['yes'] }, { values: ['seven'] }].map((change) =>
          badShip(change),
        ),
        ...[0, 1].flatMap((index) => Object.keys(INPUTS).map((name) => badItem(name, index))),
      ),
    },
    {
      id: 'bad-shot',
      sentence: 'A shot that is missing or is not a list gives 400.',
      after: ['hit'],
      cases: inGame(...[undefined, 24, '24', { row: 2, column: 4 }].map((shot) => badShot(shot))),
      contrast: { check: 'hit', steps: strikes(PAIR)[0]!.slice(0, 2) },
    },
    {
      id: 'random',
      sentence: 'Random games agree with the referee.',
      random: { games: 8, game: randomGame },
    },
    {
      id: 'document',
      kind: 'open',
      sentence: 'A game has an "_id" and a "__v".',
      after: ['ship'],
      cases: [game([LYING])],
    },
    {
      id: 'cors',
      kind: 'open',
      sentence: 'A page from another origin may read the answers.',
      after: ['get-game'],
      cases: [[{ fleet: [LYING] }, READ]],
    },
    {
      id: 'repeat-answer',
      kind: 'open',
      sentence: 'A repeat changes nothing, and answers without "value" and "msg".',
      after: ['after-repeat'],
      cases: [game(PAIR, repeating(LYING), shotsAt([LYING.start, [0, 0], [0, 0]]))],
    },
    {
      id: 'given-board',
      kind: 'open',
      sentence: '/create-game lays its ships on the "board" that it is given.',
      after: ['overlap'],
      cases: [[{ fleet: [STANDING], onto: [LYING] }], [{ fleet: [down(1, 5, 3)], onto: [LYING] }]],
    },
    {
      id: 'old-game',
      kind: 'open',
      sentence: 'The old game survives a refused fleet.',
      after: ['overlap', 'get-game'],
      cases: inGame({ fleet: OVERLAPPING_FLEETS[0]! }, READ),
    },
    {
      id: 'errors',
      kind: 'open',
      sentence: 'An error is its published message alone.',
      after: ['ship-off-board', 'ship-missing', 'ship-type', 'bad-shot'],
      cases: inGame(
        badShip({ lens: undefined }, 'missing inputs'),
        badShip({ ships: [24] }, 'ships input not a 2D array'),
        badShip({ lens: 3 }, 'lens input not an array'),
        badShip({ ships: [[100]] }, 'ship off board'),
        badShip({ ships: [[2, 8]] }, 'horizontally oriented ship does not fully fit on board'),
        badShot(undefined, 'missing shot coordinates'),
        badShot(24, 'invalid shot input'),
      ),
    },
    {
      id: 'out-of-range',
      kind: 'open',
      sentence:
        'A shot off the board, a length or value beyond 1 to 10, or unequal lists give 400.',
      after: ['bad-shot', 'ship-type'],
      cases: inGame(
        badShot([100]),
        badShot([-1]),
        badShip({ lens: [0] }),
        badShip({ values: [11] }),
        badShip({ lens: [3, 2] }),
      ),
    },
  ],
};

function randomGame(random: Random): Step[] {
  const sizes = Array.from({ length: 2 + random.below(4) }, () => 1 + random.below(5));
  const fleet = randomFleet(random, sizes);
  const shots = randomShots(random, fleet, 6);
  // As a client undoes: it saves an earlier position, and plays on from there.
  const played = random.below(shots.length);
  const kept = Math.max(0, played - 3);
  const undo = { save: fleet, shots: shots.slice(0, kept) };
  return [...game(fleet, shots.slice(0, played)), undo, READ, ...shots.slice(kept)].map((step) => ({
    ...step,
    byIndex: random.below(2) === 0,
  }));
}
