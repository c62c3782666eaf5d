import { expect, test } from 'vitest';
import { Patience } from './patience.ts';

const LOOP = [1, 1, Infinity];
const SOUND = [1, 1, 1];

/** Each game is the milliseconds that its moves need. It plays as `markBot` does. */
function play(games, mayHurry) {
  const patience = new Patience({ mayHurry });
  const finished = [];
  let seconds = 0;
  for (const [game, moves] of games.entries()) {
    if (patience.isSpent) break;
    const ends = moves.every((ms, move) => {
      const limit = patience.secondsFor(move === 0);
      if (ms > limit * 1000) seconds += limit;
      else patience.answered(move === 0 ? undefined : ms);
      return ms <= limit * 1000;
    });
    if (ends) finished.push(game);
    patience.gameEnded(ends ? undefined : 'timeout');
    if (patience.hasMisjudged) return play(games, false);
  }
  return { finished, seconds };
}

const series = (gameOf) => Array.from({ length: 20 }, (_, game) => gameOf(game));

test('a bot that loops in every game is given up sooner, with the same result', () => {
  const games = series(() => LOOP);
  expect(play(games, false)).toEqual({ finished: [], seconds: 50 });
  expect(play(games, true)).toEqual({ finished: [], seconds: 18.5 });
});

test('a bot that never answers is waited for three times', () => {
  const games = series(() => [Infinity]);
  expect(play(games, true)).toEqual({ finished: [], seconds: 45 });
});

test.each([
  ['loops in every other game', (game) => (game % 2 ? SOUND : LOOP)],
  ['loops in all but its tenth', (game) => (game === 9 ? SOUND : LOOP)],
  ['is slow in all but its first two', (game) => (game < 2 ? LOOP : [1, 4000])],
  ['is slow once, and then sound', (game) => [LOOP, LOOP, [1, 4000]][game] ?? SOUND],
  ['is slow before it loops', (game) => (game === 5 ? [1, 4000] : [1, 200, Infinity])],
])('a bot that %s keeps every game that a league would give it', (_, gameOf) => {
  const { finished } = play(series(gameOf), false);
  expect(finished).not.toEqual([]);
  expect(play(series(gameOf), true).finished).toEqual(finished);
});
