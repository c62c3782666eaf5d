// A knockout tournament of Kayles.
import type { Random } from '../../core/random.ts';
import { isCleared, knock, rowOf } from '../../games/kayles/row.ts';
import { type Exercise, withoutEach } from '../exercise.ts';
import { type Aspect, referee, type Step } from '../referees/blinkayles-tournament.ts';
import type { Game } from '../referees/tournament-game.ts';
import { TOURNAMENT_ROUTES } from '../routes/tournament.ts';
import { type Pins, randomMoves, singly } from '../rows.ts';
import type { HttpAnswer, HttpRequest } from '../solutions/exchange.ts';
import { openServer } from '../solutions/server.ts';

const ALL: Aspect[] = ['winner', 'losers', 'length', 'final'];
const STARTER_WINS: Game = { pins: 2, moves: [[0, 1]] };
const STARTER_LOSES: Game = { pins: 2, moves: [[0], [1]] };
const MIXED = [STARTER_LOSES, STARTER_WINS, STARTER_WINS];

const ofSizes = (sizes: number[], judged: Aspect[], games = MIXED): Step[][] =>
  sizes.map((players) => [{ players, games, judged }]);
const ofTwo = (games: Game[], judged: Aspect[] = []): Step[][] =>
  games.flatMap((game) => ofSizes([2], judged, [game]));
/** Two pins fall first, which shows how the solution's route names them. */
const FIRST_GAME = ofSizes([4], ALL, [STARTER_WINS, STARTER_LOSES, STARTER_WINS])[0]!;

/** A game of six pins, in which this move is tried once pin 2 is down. */
const trying = (move: Pins): Game => ({ pins: 6, moves: [[2], move, [4], [0, 1], [3], [5]] });
const ILLEGAL = [
  ...[[2], [2, 3], [1, 2], [6], [-1], [5, 6], [6, 5], [0, -1], [42], [1, 3], [3, 3], [3, 4, 5]],
  ...[0, 5].flatMap((end) => [
    [end, 3],
    [3, end],
    [end, end],
  ]),
].map(trying);

export const blinkaylesTournament: Exercise<Step, HttpRequest, HttpAnswer> = {
  open: openServer,
  port: 4567,
  referee,
  routes: TOURNAMENT_ROUTES,
  mayDrawLots: true,
  startsGame: () => true,
  simpler,
  freshStart: {
    id: 'new-tournament',
    sentence: 'A tournament starts afresh after an earlier one.',
    firstGame: FIRST_GAME,
    checksOfFirstGame: ['moves'],
  },
  checks: [
    {
      id: 'moves',
      sentence:
        'A game starts with the pins that it is asked for, and a move fells one, or two neighbours.',
      cases: ofTwo([
        { pins: 4, moves: singly(4) },
        {
          pins: 4,
          moves: [
            [3, 2],
            [0, 1],
          ],
        },
        { pins: 7, moves: [[5, 6], [3], [1, 0], [4], [2]] },
        { pins: 12, moves: [[9, 10], [11], ...singly(9)] },
      ]),
    },
    {
      id: 'winner',
      sentence: 'The players take turns, and whoever fells the last pin wins the game.',
      after: ['moves'],
      cases: [
        ...ofTwo(
          [
            STARTER_WINS,
            STARTER_LOSES,
            { pins: 3, moves: singly(3) },
            {
              pins: 4,
              moves: [
                [0, 1],
                [2, 3],
              ],
            },
          ],
          ['winner'],
        ),
        // A final may be told in other words than the games before it.
        ...ofSizes([4], ['winner']),
      ],
    },
    {
      id: 'illegal-moves',
      sentence: 'A move at a fallen or missing pin, at pins apart, or at three pins fells nothing.',
      after: ['moves'],
      cases: ofTwo(ILLEGAL),
    },
    {
      id: 'keeps-turn',
      sentence: 'An illegal move costs no turn.',
      after: ['winner', 'illegal-moves'],
      cases: ofTwo(ILLEGAL, ['winner']),
    },
    {
      id: 'losers',
      sentence: 'A loser never plays again.',
      after: ['winner'],
      cases: [MIXED, [STARTER_WINS], [STARTER_LOSES]].flatMap((games) =>
        ofSizes([4], ['winner', 'losers'], games),
      ),
    },
    {
      id: 'length',
      sentence: 'A tournament of 2, 4, 8 or 16 ends after N − 1 games.',
      after: ['losers'],
      cases: ofSizes([2, 4, 8, 16], ['winner', 'losers', 'length']),
    },
    {
      id: 'byes',
      sentence:
        'Where a round has an odd number of players, it still takes N − 1 games to knock all but one out.',
      after: ['length'],
      cases: ofSizes([3, 5, 6, 7, 11], ['winner', 'losers', 'length']),
    },
    {
      id: 'runner-up',
      sentence: "The last game's answer names its winner, and its loser as the runner-up.",
      after: ['byes'],
      cases: [[STARTER_WINS], [STARTER_LOSES]].flatMap((games) =>
        ofSizes([2, 3, 4, 5], ALL, games),
      ),
    },
    {
      id: 'random',
      sentence: 'Random tournaments agree with the referee.',
      random: { games: 6, game: randomTournament },
    },
    {
      id: 'wording',
      kind: 'open',
      sentence: 'A tournament starts and ends in the published words.',
      after: ['runner-up'],
      cases: ofTwo([STARTER_WINS], ALL),
    },
    {
      id: 'errors',
      kind: 'open',
      sentence: 'An illegal move gives 400 and InvalidMoveException.',
      after: ['illegal-moves'],
      cases: ofTwo(ILLEGAL.slice(0, 1)),
    },
    {
      id: 'draw',
      kind: 'open',
      sentence:
        'Each round pairs the survivors in order, the last has any bye, and the first named starts.',
      after: ['byes'],
      cases: ofSizes([5], ['losers']),
    },
  ],
};

function randomTournament(random: Random): Step[] {
  const games = Array.from({ length: 5 }, (): Game => {
    const pins = 2 + random.below(5);
    return { pins, moves: randomMoves(random, pins, true) };
  });
  return [{ players: 2 + random.below(12), games, judged: ALL }];
}

function simpler(step: Step): Step[] {
  const { players, games } = step;
  const fewer = Array.from({ length: players - 2 }, (_, index) => ({
    ...step,
    players: 2 + index,
  }));
  const plainer = games.length > 1 ? withoutEach(games) : shorter(games[0]!).map((game) => [game]);
  return [...fewer, ...plainer.map((each) => ({ ...step, games: each }))];
}

function shorter(game: Game): Game[] {
  const quickest = [STARTER_WINS, STARTER_LOSES].filter(
    ({ moves }) => moves.length < game.moves.length,
  );
  const clears = (moves: readonly Pins[]): boolean =>
    isCleared(
      moves.reduce((row, move) => {
        const knocked = knock(row, move);
        return knocked.ok ? knocked.value : row;
      }, rowOf(game.pins)),
    );
  const lessSlips = withoutEach(game.moves).filter(clears);
  return [...quickest, ...lessSlips.map((moves) => ({ ...game, moves }))];
}
