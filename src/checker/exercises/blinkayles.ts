// The single game of Kayles: player1 against player2, on ten pins.
import type { Random } from '../../core/random.ts';
import type { Exercise } from '../exercise.ts';
import { type Move, PINS, referee, type Step } from '../referees/blinkayles.ts';
import { type Pins, randomMoves, singly } from '../rows.ts';
import type { HttpAnswer, HttpRequest } from '../solutions/exchange.ts';
import { openServer } from '../solutions/server.ts';

const game = (...moves: (Pins | Move)[]): Step[] => [
  { start: true },
  ...moves.map((move) => ('pins' in move ? move : { pins: move })),
];
const outOfTurn = (...pins: Pins): Move => ({ pins, outOfTurn: true });

const IN_FIVE: Pins[] = [
  [0, 1],
  [2, 3],
  [4, 5],
  [6, 7],
  [8, 9],
];
const IN_SIX: Pins[] = [[8, 9], [0], [4, 5], [6, 7], [1, 2], [3]];
/** Each is refused once pin 4 is down. */
const FALLEN: Pins[] = [[4], [4, 5], [3, 4]];
const FALLEN_AT_AN_END = [
  [0, 1],
  [9, 8],
].flatMap((pair) =>
  [pair.slice(0, 1), pair, pair.toReversed()].map((move) => game(pair.slice(0, 1), move)),
);
const MISSING: Pins[] = [[10], [-1], [9, 10], [10, 9], [-1, 0], [0, -1], [42]];
const APART: Pins[] = [
  [0, 2],
  [7, 2],
  [3, 5],
  [2, 2],
  ...[0, 9].flatMap((end) => [
    [end, 5],
    [5, end],
    [end, end],
    [end, 9 - end],
  ]),
];
const refusals = (moves: (Pins | Move)[]): Step[][] => moves.map((move) => game([4], move));
const THEN_PLAYED_ON = refusals([
  outOfTurn(1),
  ...FALLEN,
  ...MISSING.slice(0, 4),
  ...APART.slice(0, 4),
]).map((steps) => [...steps, { pins: [6] }]);

export const blinkayles: Exercise<Step, HttpRequest, HttpAnswer> = {
  open: openServer,
  port: 4567,
  referee,
  startsGame: (step) => 'start' in step,
  freshStart: {
    id: 'new-game',
    sentence:
      'POST /game starts afresh, after a game or during one: ten pins, and player1 to move.',
    firstGame: game(...IN_FIVE),
    checksOfFirstGame: ['start', 'two-pins', 'turns', 'turns', 'turns', 'winner'],
    cases: [[...game([0, 1]), ...game([0, 1], [2, 3]), ...game(...IN_FIVE)]],
  },
  checks: [
    { id: 'start', sentence: 'POST /game gives a 2xx status.', cases: [game()] },
    {
      id: 'one-pin',
      sentence: 'A move at one pin, from 0 to 9, gives a 2xx status and the row as ! and x.',
      after: ['start'],
      cases: singly(PINS).map((pins) => game(pins)),
    },
    {
      id: 'two-pins',
      sentence: 'A move may fell two neighbours, named in either order.',
      after: ['one-pin'],
      cases: [3, 0, 8].flatMap((pin) => [game([pin, pin + 1]), game([pin + 1, pin])]),
    },
    {
      id: 'turns',
      sentence: 'The players take turns, and fallen pins stay down.',
      after: ['one-pin'],
      cases: [game([1], [8], [4], [5], [0]), game(...singly(PINS).slice(0, -1))],
    },
    {
      id: 'winner',
      sentence: 'The last move names the winner: whoever felled the last pin.',
      after: ['two-pins', 'turns'],
      cases: [IN_FIVE, IN_SIX, singly(PINS), [[0, 1], ...singly(PINS, 2).reverse()]].map((moves) =>
        game(...moves),
      ),
    },
    {
      id: 'out-of-turn',
      sentence: 'A move out of turn gives a 4xx status.',
      after: ['turns'],
      cases: [game(outOfTurn(0)), game([0], outOfTurn(1)), game([0], [1], outOfTurn(3, 4))],
    },
    {
      id: 'fallen-pin',
      sentence: 'A move at a fallen pin, alone or as either of two, gives a 4xx status.',
      after: ['turns'],
      cases: [...refusals(FALLEN), game([0], [1], [0, 1]), ...FALLEN_AT_AN_END],
    },
    {
      id: 'missing-pin',
      sentence: 'A move at a pin beyond either end of the row gives a 4xx status.',
      after: ['turns'],
      cases: refusals(MISSING),
    },
    {
      id: 'pins-apart',
      sentence: 'A move at two pins that are not neighbours gives a 4xx status.',
      after: ['turns'],
      cases: refusals(APART),
      contrast: { check: 'two-pins', steps: game([3, 4]) },
    },
    {
      id: 'after-the-end',
      sentence: 'A move after the end gives a 4xx status.',
      after: ['winner', 'fallen-pin'],
      cases: [game(...IN_FIVE, [0], outOfTurn(0)), game(...IN_SIX, outOfTurn(3), [3])],
    },
    {
      id: 'keeps-turn',
      sentence: 'A refused move costs no turn.',
      after: ['out-of-turn', 'fallen-pin', 'missing-pin', 'pins-apart'],
      cases: THEN_PLAYED_ON,
      contrast: { check: 'fallen-pin', steps: game([4], [4]) },
    },
    {
      id: 'fells-nothing',
      sentence: 'A refused move fells nothing, not even one of its two pins.',
      after: ['keeps-turn'],
      cases: THEN_PLAYED_ON,
      contrast: { check: 'fallen-pin', steps: game([4], [4]) },
    },
    {
      id: 'random',
      sentence: 'Random games agree with the referee.',
      random: { games: 15, game: randomGame },
    },
    {
      id: 'wording',
      kind: 'open',
      sentence: 'The answers to /game and to legal moves are in the published words.',
      after: ['winner'],
      cases: [game(...IN_FIVE)],
    },
    {
      id: 'errors',
      kind: 'open',
      sentence: 'A refusal is 400, with InvalidTurnException or InvalidMoveException.',
      after: ['keeps-turn'],
      cases: [game(outOfTurn(0), [10])],
    },
    {
      id: 'malformed',
      kind: 'open',
      sentence: 'A move at three pins, or at one that is not a number, gives a 4xx status.',
      after: ['start'],
      cases: [game([0, 1, 2]), game([Number.NaN])],
    },
  ],
};

function randomGame(random: Random): Step[] {
  const moves = randomMoves(random, PINS, true);
  return game(...moves.flatMap((pins) => (random.below(6) ? [pins] : [outOfTurn(...pins), pins])));
}
