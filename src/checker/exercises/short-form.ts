// Three vertical ships of three cells, and `[x, y]` from the bottom left.
import type { Random } from '../../core/random.ts';
import type { Exercise } from '../exercise.ts';
import {
  byTurns,
  down,
  type Fleet,
  game,
  OFF_BOARD,
  ordersOf,
  type Place,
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
import { ROUTES, referee, type Step } from '../referees/short-form.ts';
import type { HttpAnswer, HttpRequest } from '../solutions/exchange.ts';
import { openServer } from '../solutions/server.ts';

const SIZE = 3;
const fleetAt = (...tops: Place[]): Fleet => tops.map((top) => down(...top, SIZE));
const FLEET = fleetAt([2, 2], [4, 4], [3, 7]);
const [FIRST, SECOND, THIRD] = [FLEET[0]!, FLEET[1]!, FLEET[2]!];
/** Onto the first game's miss, and like that fleet clear of edges and of its other ships. */
const MOVED = FLEET.with(0, down(5, 2, SIZE));
const WATER: Place = [7, 2];
/** A hit comes first: a server that misreads a move may well call it a miss. */
const FIRST_GAME = game(FLEET, sinking(...FLEET).toSpliced(1, 0, { shot: WATER }));
const sunkWhole = (fleet: Fleet): Step[] => game(fleet, waterAround(fleet), sinking(...fleet));

export const shortForm: Exercise<Step, HttpRequest, HttpAnswer> = {
  open: openServer,
  port: 3001,
  referee,
  routes: ROUTES,
  startsGame: startsWithFleet,
  freshStart: {
    id: 'new-game',
    sentence: '/create-game starts afresh, with no ships or hits from the game before.',
    firstGame: FIRST_GAME,
    checksOfFirstGame: [
      'create',
      ...['hit', 'miss', 'hit', 'sunk'],
      ...['sunk', 'won'].flatMap((id) => ['hit', 'hit', id]),
    ],
    cases: [
      [...game(FLEET, sinking(...FLEET).slice(0, 5)), ...game(MOVED, sinking(FIRST, ...MOVED))],
    ],
  },
  checks: [
    { id: 'create', sentence: '/create-game answers with a 2xx status.', cases: [game(FLEET)] },
    {
      id: 'hit',
      sentence: 'A ship is its given cell and the two below it, and a move there says hit.',
      after: ['create'],
      cases: strikes(FLEET),
      contrast: { check: 'miss', steps: game(FLEET, shotsAt([[8, 8]])) },
    },
    {
      id: 'miss',
      sentence: 'A miss gives a 2xx status, and says none of hit, sunk and won.',
      after: ['hit'],
      cases: [
        game(FLEET, waterAround(FLEET)),
        game(FLEET, [{ shot: FIRST.start, loosely: true }, { shot: WATER }]),
      ],
      contrast: { check: 'hit', steps: strikes(FLEET)[0]!.slice(0, 2) },
    },
    {
      id: 'sunk',
      sentence: 'The move that completes a ship says sunk, and no other does.',
      after: ['miss'],
      cases: [
        ...FLEET.map((ship) => game(FLEET, sinking(ship))),
        game(FLEET, byTurns(FLEET).slice(0, -2)),
        game(FLEET, sinking(FIRST), shotsAt([WATER, SECOND.start])),
      ],
    },
    {
      id: 'any-order',
      sentence: 'A ship sinks in whatever order its cells are hit.',
      after: ['sunk'],
      cases: ordersOf(sinking(SECOND)).map((shots) => game(FLEET, shots)),
    },
    {
      id: 'won',
      sentence: 'The move that completes the last ship says won, and no other does.',
      after: ['sunk'],
      cases: ordersOf(FLEET).map((ships) => game(FLEET, sinking(...ships))),
    },
    {
      id: 'after-repeat',
      sentence: 'A repeat is no server error, and the moves after it are still judged rightly.',
      after: ['won'],
      cases: [
        game(FLEET, repeating(FIRST), sinking(FIRST, SECOND, THIRD)),
        game(FLEET, twice([{ shot: WATER }, ...sinking(...FLEET)])),
      ],
    },
    {
      id: 'edges',
      sentence: 'Ships may lie, and moves may fall, along every side and in every corner.',
      after: ['won'],
      cases: [fleetAt([0, 0], [7, 9], [0, 5]), fleetAt([7, 0], [0, 9], [7, 5])].map(sunkWhole),
    },
    {
      id: 'touching',
      sentence: 'Ships that touch, or share a column, each sink by themselves.',
      after: ['edges'],
      cases: [fleetAt([1, 4], [4, 4], [3, 5]), fleetAt([6, 2], [1, 2], [1, 3])].map(sunkWhole),
    },
    {
      id: 'random',
      sentence: 'Random games agree with the referee.',
      random: { games: 10, game: randomGame },
    },
    {
      id: 'wording',
      kind: 'open',
      sentence: 'The word is the "msg" of a JSON object, in lower case, and a miss is "miss".',
      after: ['won'],
      cases: [FIRST_GAME],
    },
    {
      id: 'repeat-answer',
      kind: 'open',
      sentence: 'A repeat says what the cell is by then.',
      after: ['after-repeat'],
      cases: [game(FLEET, repeating(FIRST), shotsAt([FIRST.start, WATER, WATER]))],
    },
    {
      id: 'bad-input',
      kind: 'open',
      sentence: 'A move or a ship off the board, an overlap, or a fleet not of three gives 400.',
      after: ['create'],
      cases: [
        game(FLEET, shotsAt(OFF_BOARD)),
        ...[FLEET.with(0, down(8, 1, SIZE)), FLEET.with(0, down(2, 4, SIZE)), FLEET.slice(1)].map(
          (fleet) => game(fleet),
        ),
      ],
    },
  ],
};

function randomGame(random: Random): Step[] {
  const fleet = randomFleet(random, [SIZE, SIZE, SIZE], { lies: [down] });
  return game(fleet, randomShots(random, fleet, 10));
}
