// POST, PUT and DELETE on /battleship.
import type { Random } from '../../core/random.ts';
import type { Exercise } from '../exercise.ts';
import {
  across,
  byTurns,
  down,
  EDGE_FLEET,
  EXTREME_FLEETS,
  type Fleet,
  game,
  OFF_BOARD,
  OVERLAPPING_FLEETS,
  ordersOf,
  randomFleet,
  randomPlace,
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
import { referee, type Step } from '../referees/one-endpoint.ts';
import type { HttpAnswer, HttpRequest } from '../solutions/exchange.ts';
import { openServer } from '../solutions/server.ts';

const END: Step = { end: true };
const [LYING, STANDING, BOAT] = [across(2, 4, 3), down(5, 2, 3), across(6, 5, 1)];
const PAIR = [LYING, STANDING];
const FIRST_GAME = game([LYING], shotsAt([[5, 1]]), sinking(LYING));
const alone = (fleet: Fleet): Step[] => [{ fleet }];
const A_FLEET_IS_TAKEN = { check: 'fleet', steps: alone(PAIR) };
const malformed = (method: 'POST' | 'PUT', body: unknown): Step[] => [
  { fleet: PAIR },
  { malformed: { method, body } },
];

export const oneEndpoint: Exercise<Step, HttpRequest, HttpAnswer> = {
  open: openServer,
  port: 5000,
  referee,
  startsGame: startsWithFleet,
  simpler: smallerFleets,
  freshStart: {
    id: 'new-game',
    sentence: 'POST replaces any earlier game and its shots.',
    firstGame: FIRST_GAME,
    checksOfFirstGame: ['fleet', 'water', 'hit', 'hit', 'sink'],
    cases: [
      [
        ...game([LYING], shotsAt([[5, 1], LYING.start])),
        ...game([across(5, 1, 3)], sinking(LYING, across(5, 1, 3))),
      ],
    ],
    reset: [END],
  },
  checks: [
    {
      id: 'fleet',
      sentence: 'POST of a legal fleet gives 200.',
      cases: [[LYING], [STANDING], PAIR, [BOAT, across(1, 1, 5), down(3, 3, 4)]].map(alone),
    },
    {
      id: 'hit',
      sentence:
        'A ship lies from its x, y toward larger x (H) or y (V), and a shot there is a HIT.',
      after: ['fleet'],
      cases: strikes(PAIR),
      contrast: { check: 'water', steps: game(PAIR, shotsAt([[8, 8]])) },
    },
    {
      id: 'water',
      sentence: 'A shot where no ship lies is WATER.',
      after: ['hit'],
      cases: [game(PAIR, waterAround(PAIR))],
      contrast: { check: 'hit', steps: strikes([across(4, 4, 3)])[0]!.slice(0, 2) },
    },
    {
      id: 'sink',
      sentence: "The shot that takes a ship's last unhit cell is a SINK, and no earlier one is.",
      after: ['water'],
      cases: [
        game(PAIR, sinking(...PAIR)),
        game([BOAT, LYING], sinking(BOAT)),
        game(PAIR, byTurns(PAIR)),
        ...[2, 4, 5]
          .map((size) => [across(1, 1, size), down(3, 7, size)])
          .map((fleet) => game(fleet, sinking(...fleet))),
      ],
    },
    {
      id: 'any-order',
      sentence: 'A ship sinks in whatever order its cells are hit.',
      after: ['sink'],
      cases: ordersOf([0, 1, 2]).map((order) =>
        game(PAIR, ...PAIR.map((ship) => order.map((n) => sinking(ship)[n]!))),
      ),
    },
    {
      id: 'sunk-ship',
      sentence: 'A shot at a ship that is already sunk is a HIT.',
      after: ['sink'],
      cases: [game(PAIR, sinking(LYING, LYING)), game([BOAT], sinking(BOAT, BOAT))],
    },
    {
      id: 'repeat',
      sentence: 'A repeated shot does not bring a sinking nearer, and water stays WATER.',
      after: ['sink'],
      cases: [
        game(PAIR, ...PAIR.map(repeating)),
        game(
          PAIR,
          twice(shotsAt([[4, 4]])),
          twice(sinking(LYING).slice(0, 2)),
          sinking(LYING).slice(2),
        ),
      ],
    },
    {
      id: 'edges',
      sentence: 'Ships may lie, and shots may fall, along every side and in every corner.',
      after: ['sink'],
      cases: [EDGE_FLEET, ...EXTREME_FLEETS].map((fleet) =>
        game(fleet, waterAround(fleet), sinking(...fleet)),
      ),
    },
    {
      id: 'touching',
      sentence: 'Ships may touch, and each sinks by itself.',
      after: ['sink'],
      cases: [TOUCHING_FLEET, TOUCHING_FLEET.toReversed()].map((fleet) =>
        game(fleet, sinking(...fleet)),
      ),
    },
    {
      id: 'ship-off-board',
      sentence: 'A ship that leaves the board on any side gives 400.',
      after: ['water'],
      cases: STRAY_FLEETS.map(alone),
      contrast: A_FLEET_IS_TAKEN,
    },
    {
      id: 'overlap',
      sentence: 'Any two ships that overlap give 400.',
      after: ['water'],
      cases: OVERLAPPING_FLEETS.map(alone),
      contrast: A_FLEET_IS_TAKEN,
    },
    {
      id: 'after-refusal',
      sentence: 'A refused fleet leaves nothing behind in the next game.',
      after: ['sink', 'overlap', 'ship-off-board'],
      cases: [across(2, 5, 2), across(4, 9, 2)].map((bad) => [
        { fleet: [BOAT, LYING, bad] },
        ...game([LYING], sinking(BOAT, LYING)),
      ]),
    },
    {
      id: 'shot-off-board',
      sentence: 'A shot off the board on any side gives 400, and the game goes on.',
      after: ['sink'],
      cases: [game(PAIR, shotsAt(OFF_BOARD), sinking(LYING))],
    },
    {
      id: 'delete',
      sentence: 'DELETE gives 200, and a new game can follow.',
      after: ['sink'],
      cases: [[...game(PAIR, sinking(LYING)), END, ...game([LYING], sinking(STANDING, LYING))]],
    },
    {
      id: 'random',
      sentence: 'Random games agree with the referee.',
      random: { games: 10, game: randomGame },
    },
    {
      id: 'bodies',
      kind: 'open',
      sentence: 'POST and DELETE answer {}, and an error is { "error" } with a sentence.',
      after: ['ship-off-board', 'shot-off-board', 'delete'],
      cases: [[...game(PAIR, shotsAt([[4, 10]])), END, { fleet: STRAY_FLEETS[0]! }]],
    },
    {
      id: 'repeat-answer',
      kind: 'open',
      sentence: 'A repeat on a ship afloat is a HIT.',
      after: ['repeat'],
      cases: [[{ fleet: PAIR }, ...repeating(LYING)]],
    },
    {
      id: 'old-game',
      kind: 'open',
      sentence: 'The old game survives a refused fleet.',
      after: ['after-refusal'],
      cases: [[{ fleet: PAIR }, ...game(OVERLAPPING_FLEETS[0]!, sinking(LYING))]],
    },
    {
      id: 'no-game',
      kind: 'open',
      sentence: 'With no game, a shot gives 400 and DELETE gives 200.',
      after: ['delete'],
      cases: [[{ fleet: PAIR }, END, { malformed: { method: 'PUT', body: { x: 4, y: 2 } } }, END]],
    },
    {
      id: 'malformed',
      kind: 'open',
      sentence: 'A malformed body gives 400.',
      after: ['fleet'],
      cases: [
        malformed('PUT', { x: 1 }),
        malformed('PUT', { x: 'one', y: 1.5 }),
        malformed('POST', { ships: [{ x: 1, y: 1, size: 2, direction: 'D' }] }),
        malformed('POST', {}),
        [...malformed('POST', '{"ships":'), END],
      ],
    },
  ],
};

function randomGame(random: Random): Step[] {
  const sizes = Array.from({ length: 2 + random.below(4) }, () => 1 + random.below(5));
  const fleet = randomFleet(random, sizes);
  const shots = randomShots(random, fleet, 8);
  const again = (): number => random.below(shots.length);
  const anywhere = { start: randomPlace(random), size: 4, vertical: random.below(2) === 0 };
  return [
    { fleet: [...fleet, anywhere] },
    ...game(fleet, shots.toSpliced(again(), 0, shots[again()]!), [shots[again()]!]),
  ];
}
