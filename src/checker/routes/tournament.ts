// The exercise asks for "endpoints to begin a tournament and interact with it", and names none.
import { type OpenRoutes, shapesOf } from './route.ts';

const bare = (...routes: string[]) => shapesOf(routes, [undefined]);
const COUNTS = ['count', 'players', 'num_players', 'numPlayers', 'size'];
const OPENINGS = ['POST /tournament', 'POST /tournaments'];

export const TOURNAMENT_ROUTES: OpenRoutes = {
  tournament: {
    placeholders: ['count', 'names'],
    shapes: [
      ...bare('POST /tournament/{count}'),
      ...bare(`POST /tournament?${COUNTS.map((key) => `${key}={count}`).join('&')}`),
      ...shapesOf(OPENINGS, [
        { players: '{names}' },
        Object.fromEntries(COUNTS.map((key) => [key, '{count}'])),
        '{names}',
      ]),
      ...bare(
        'POST /tournament/{names}',
        'POST /tournament?players={names}',
        'POST /tournaments/{count}',
        'POST /tournament/new/{count}',
        'POST /tournament/start/{count}',
      ),
      { route: 'POST /tournament', form: { players: '{names}' } },
    ],
  },
  game: {
    placeholders: ['pins', 'player1', 'player2'],
    shapes: [
      ...bare('POST /game/{pins}', 'POST /game'),
      ...shapesOf(
        ['POST /game'],
        [{ pins: '{pins}' }, { player1: '{player1}', player2: '{player2}' }],
      ),
      ...bare(
        'POST /tournament/game',
        'POST /tournament/start/game',
        'POST /tournament/next',
        'GET /game',
        'GET /tournament',
      ),
    ],
  },
  move: {
    placeholders: ['pins', 'pin1', 'pin2', 'player'],
    shapes: [
      ...bare(
        'POST /move/{pins}',
        'POST /move/{player}/{pins}',
        'POST /move/{pin1}/{pin2}',
        'POST /move/{player}/{pin1}/{pin2}',
        'POST /tournament/move/{player}/{pins}',
        'POST /tournament/move/{pins}',
      ),
      ...shapesOf(
        ['POST /move'],
        [
          { player: '{player}', pins: '{pins}' },
          { player: '{player}', pin1: '{pin1}', pin2: '{pin2}' },
        ],
      ),
    ],
  },
};
