import { expect, test } from 'vitest';
import { outcomesIn } from './outcome.ts';
import { rowsIn } from './pins.ts';
import { namesIn, pairIn, starterIn, winnersIn } from './players.ts';

test.each([
  ['HIT', 'hit'],
  ['"Sunk"\n', 'sunk'],
  ['', 'miss'],
  ['white wonder', 'miss'],
  ['{"hit":false,"sunk":[],"won":false}', 'miss'],
  ['{"result":"no_hit"}', 'miss'],
  ['Oh no, you sunk my ship!', 'sunk'],
  ['{"error":"none","data":{"result":"hit"}}', 'hit'],
  ['You hit the water', 'miss'],
  ["You won't get me", 'miss'],
  ['{"result":"miss","last":{"result":"hit"}}', 'miss'],
  ['{"status":"ok","data":{"result":"hit"}}', 'hit'],
  ['{"result":"hit","message":"Two more until it is sunk"}', 'hit', 'sunk'],
  ['{"result":"sunk","game":"won"}', 'won'],
  ['["hit","sunk"]', 'sunk'],
  ['<p>Hit, but not yet sunk</p>', 'hit'],
])('%s says %s', (text, ...outcomes) => {
  expect(outcomesIn(text)).toEqual(outcomes);
});

test.each([
  ['Well done! Next: !!x!', '!!x!'],
  ['{"text":"Pins:\\n!x!"}', '!x!'],
  ['{"pins":["!","x","!"]}', '!x!'],
  ['| x | ! | ! |', 'x!!'],
])('%s shows the row %s', (text, row) => {
  expect(rowsIn(text)).toEqual([row]);
});

test('a name is read whole', () => {
  expect(namesIn('Player 10 and PLAYER_2, not players')).toEqual(['player10', 'player2']);
});

test.each([
  ['Players: player1, player10\nCurrent player: player10', 'player10'],
  ['Next game: player1 vs player10 starts', undefined],
  ['Next: player1, player10', undefined],
  ["player10 plays player1 (bye: player4). It is player1's turn", 'player1'],
  ['Left: player1, player3, player10\nplayer10 v player1, player1 to move', 'player1'],
  ['{"player1":"player10","player2":"player1","turn":"player10"}', 'player10'],
  ['{"players":["player1","player10"],"bye":"player2"}', undefined],
])('%s pairs player1 and player10, and starts %s', (text, starter) => {
  expect(pairIn(text).sort()).toEqual(['player1', 'player10']);
  expect(starterIn(text)).toBe(starter);
});

test.each([
  'Players: player1 vs player2\nplayer2 is the winner!\nCurrent player: player1',
  'player1 loses, player2 wins',
  'player1 lost to player2',
  'player1 was defeated by player2',
  'player2 defeated player1',
  'player2 knocked out player1',
  'player2 wins against player1',
  'Sorry player1, the winner is player2',
  'Sorry player1 the winner is player2',
  'Game over player2 wins',
  'The game was won by player2',
  'Victory goes to player2',
  'Congratulations to player2, you beat player1',
  'You defeated player1',
  'player2 defeated their rival player1',
  'player1 was beaten by player2',
  'player1 did not win. player2 won',
  'Runner-up: player1 Winner: player2',
  'player2 is the winner and player1 the runner-up',
  'player2 took out the last pin and wins. player1 is out',
  '{"loser":"player1","winner":{"name":"player2"}}',
  '{"player1":"lost","player2":"won"}',
])('player2 wins in: %s', (text) => {
  expect(winnersIn(text, ['player1', 'player2'])).toEqual(['player2']);
});
