import { expect, test } from 'vitest';
import { Patience } from './patience.ts';

const LOOP = [1, 1, Infinity];

/** Twenty games, each given as the milliseconds that its moves need. */
function play(movesOf, slack) {
  const patience = new Patience(slack);
  const finished = [];
  let seconds = 0;
  for (let game = 0; game < 20 && !patience.isSpent; game++) {
    const ends = movesOf(game).every((ms, move) => {
      const limit = patience.secondsFor(move === 0);
      if (ms > limit * 1000) seconds += limit;
      else patience.answered();
      return ms <= limit * 1000;
    });
    if (ends) finished.push(game);
    patience.gameEnded(!ends);
  }
  return { finished, seconds };
}

test.each([
  ['loops in every game', () => LOOP, [], 50],
  ['never answers', () => [Infinity], [], 45],
  ['finishes one slow game', (game) => (game === 5 ? [1, 4000] : LOOP), [5], 95],
])('a bot that %s is waited for as in a league', (_, movesOf, finished, seconds) => {
  expect(play(movesOf)).toEqual({ finished, seconds });
});

test('a slow computer allows longer', () => {
  expect(play(() => [1, 8000], 2).finished).toHaveLength(20);
});
