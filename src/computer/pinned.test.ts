// `hard` and `analyse` are yardsticks for bots and reviews, so their answers must never drift.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { LocalMatch } from '../match/local-match.ts';
import { analyse } from './analyse.ts';
import { chooseMove } from './choose-move.ts';

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex');

/** Every turn of a game of `hard` against itself, with its move. */
function gameOf(preset, seed, rules = {}) {
  const match = new LocalMatch({ preset, rules, seed, first: 0 });
  const played = [];
  while (match.status.state === 'playing') {
    const [seat] = match.status.toMove;
    const turn = match.view(seat);
    const move = chooseMove(turn, { level: 'hard', seed: `${seed} ${seat}` });
    expect(match.play(seat, move).ok).toBe(true);
    played.push({ turn, move });
  }
  return played;
}

const GAMES = [
  ...'classic contest tabletop quick salvo russian german parallax solo trio kayles misere'
    .split(' ')
    .map((preset) => [preset, preset, {}]),
  ['diagonals', 'contest', { directions: ['horizontal', 'vertical', 'diagonal'], columns: 7 }],
  ['corners', 'contest', { touching: 'corners', shots: 3 }],
];

test('hard makes the moves that it was released with', () => {
  const digests = GAMES.map(([name, preset, rules]) => {
    const games = [1, 2, 3, 4].map((seed) => gameOf(preset, seed, rules));
    return `${name} ${digest(games.flat().map(({ move }) => move)).slice(0, 12)}`;
  });
  expect(digests).toMatchInlineSnapshot(`
    [
      "classic 34bedd83f2b6",
      "contest 34bedd83f2b6",
      "tabletop c9402f79d912",
      "quick b46cbf537c41",
      "salvo 4f6f4b6a31ba",
      "russian 1abe08ff97ae",
      "german cfd373a5084a",
      "parallax 6db83002ee34",
      "solo 26d2d0fd2b94",
      "trio 2ff9518cd6a3",
      "kayles cd6a8d1f5196",
      "misere ab16196ade3d",
      "diagonals 93fe875aa0f3",
      "corners a0741ac1b9ed",
    ]
  `);
});

test('analyse gives the answers that it was released with', () => {
  const digests = GAMES.map(([name, preset, rules]) => {
    const game = gameOf(preset, 1, rules);
    const turns = [0.3, 0.8].map((share) => game[Math.floor(share * game.length)].turn);
    return `${name} ${digest(turns.map((turn) => analyse(turn))).slice(0, 12)}`;
  });
  expect(digests).toMatchInlineSnapshot(`
    [
      "classic 2671d939bc9a",
      "contest 2671d939bc9a",
      "tabletop faff2b10efb4",
      "quick 3104e60deeec",
      "salvo b2ba1ec3ea4d",
      "russian 10eafcee89c4",
      "german e82daf4e7f73",
      "parallax 8ef2ab461d6b",
      "solo 3cc2aa71c094",
      "trio 597832ed61b8",
      "kayles 227775d76cf1",
      "misere f458a0d6f3d0",
      "diagonals 4a03150c6453",
      "corners dfe014a15048",
    ]
  `);
});
