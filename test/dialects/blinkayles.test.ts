import { describe, expect, test } from 'vitest';
import { useRooms } from '../support/dialects.ts';
import { sized } from '../support/sized.ts';

const room = useRooms();
const post = (path) => room.call('POST', path);

const NO_GAME = 'No active game. POST /game to start a new game.';
const INTRO = 'Game started!\nThe player who knocks down the last pin wins.\n';
const SINGLE_GAME = [201, `${INTRO}Players: player1, player2\nPins: 10`];
const BAD_MOVES = [
  '0',
  '1,0',
  '2,2',
  '1,3',
  '1,2,3',
  '10',
  '-1',
  '1.0',
  'a',
  '1,',
  '1e0',
  '%zz',
  '',
];

const started = (first, second, pins = '!!!!') => [
  201,
  `${INTRO}Players: player${first}, player${second}\nPins: ${pins}\nCurrent player: player${first}`,
];

async function postAll(...paths) {
  for (const path of paths.slice(0, -1)) expect((await post(path))[0]).toBeLessThan(300);
  return post(paths.at(-1));
}

describe('a tournament', () => {
  test.each(['POST', 'GET'])('of two, word for word, by %s', async (method) => {
    const call = (path) => room.call(method, path);
    const players = 'Players: player0 vs player1';
    expect(await call('/tournament')).toEqual([200, 'Tournament started!']);
    expect(await call('/move/0')).toEqual([200, NO_GAME]);
    expect(await call('/game')).toEqual(started(0, 1));
    expect(await call('/move/1,0')).toEqual([
      200,
      `${players}\nGame in progress\nPins: xx!!\nCurrent player: player1\n\n`,
    ]);
    expect(await call('/move/2,3')).toEqual([
      200,
      `${players}\nplayer1 is the winner!\nPins: xxxx\nCurrent player: player1\nplayer1 wins the tournament! \nplayer0 is runner up\n`,
    ]);
    expect(await call('/move/0')).toEqual([200, NO_GAME]);
    expect(await call('/game/4')).toEqual([400, 'TournamentNotStartedException']);
    expect(await call('/game')).toEqual(SINGLE_GAME);
  });

  test('of five pairs neighbours, and the last player has the bye', async () => {
    await post('/tournament/5');
    expect(await post('/game/1')).toEqual(started(0, 1, '!'));
    expect(await post('/move/0')).toEqual([
      200,
      'Players: player0 vs player1\nplayer0 is the winner!\nPins: x\nCurrent player: player0\n\n',
    ]);
    expect(await post('/move/0')).toEqual([200, NO_GAME]);
    expect(await post('/game/1')).toEqual(started(2, 3, '!'));
    expect(await postAll('/move/0', '/game/1')).toEqual(started(0, 2, '!'));
    expect(await postAll('/move/0', '/game/1')).toEqual(started(0, 4, '!'));
    expect((await post('/move/0'))[1]).toMatch(/player0 wins .*! \nplayer4 is runner up\n$/);
  });

  const sizes = sized(
    [2, 3, 6, 7, 8, 9, 17],
    Array.from({ length: 32 }, (_, index) => index + 2),
  );
  test.each(sizes)('of %i ends after one game fewer, with one player unbeaten', async (size) => {
    const unbeaten = new Set(Array.from({ length: size }, (_, index) => `player${index}`));
    await post(`/tournament/${size}`);
    for (let game = 1; game < size; game++) {
      const [, intro] = await post('/game/2');
      const players = /Players: (\w+), (\w+)/.exec(intro).slice(1);
      const upset = (game * size) % 3 === 1;
      const [winner, loser] = upset ? players.toReversed() : players;
      const [, report] = await (upset ? postAll('/move/0', '/move/1') : post('/move/0,1'));
      expect(unbeaten.delete(loser) && unbeaten.has(winner)).toBe(true);
      const result =
        game < size - 1 ? '' : `${winner} wins the tournament! \n${loser} is runner up`;
      expect(report.split(`Current player: ${winner}\n`)[1]).toBe(`${result}\n`);
    }
    expect(unbeaten.size).toBe(1);
  });

  test('/game restarts the pairing, and /init and /tournament end any game', async () => {
    expect(await postAll('/tournament/4', '/game', '/move/0', '/game/2')).toEqual(
      started(0, 1, '!!'),
    );
    expect(await postAll('/tournament/3', '/move/0')).toEqual([200, NO_GAME]);
    expect(await postAll('/game/1', '/move/0', '/game', '/init')).toEqual([200, 'Initted']);
    expect(await post('/move/0')).toEqual([200, NO_GAME]);
    expect((await postAll('/game/1', '/move/0'))[1]).toContain('player1 is runner up');
  });

  test('may be as large as the limits', async () => {
    expect(await postAll('/tournament/4096', '/game/1000')).toEqual(
      started(0, 1, '!'.repeat(1000)),
    );
  });

  test.each([
    ...['0', '1', '-2', '2.5', 'two', '4097', '9'.repeat(400), '2/2'].map((count) => [
      `/tournament/${count}`,
      'InvalidPlayerCountException',
    ]),
    ...['0', '-1', '1.5', 'ten', '1001'].map((pins) => [
      `/game/${pins}`,
      'InvalidPinCountException',
    ]),
    ...BAD_MOVES.map((pins) => [`/move/${pins}`, 'InvalidMoveException']),
    ['/move/player1/1', NO_GAME],
  ])('refuses %s, and the game stays as it was', async (path, message) => {
    expect(await postAll('/init', '/game', '/move/0', path)).toEqual([400, message]);
    expect((await post('/move/3'))[1]).toContain('Pins: x!!x\nCurrent player: player0');
  });
});

describe('the single game', () => {
  test('word for word', async () => {
    expect(await post('/move/player1/0')).toEqual([400, NO_GAME]);
    expect(await post('/game/10')).toEqual([400, 'TournamentNotStartedException']);
    expect(await post('/game')).toEqual(SINGLE_GAME);
    expect(await post('/move/player1/4,0')).toEqual([400, 'InvalidMoveException']);
    expect(await post('/move/player1/1,0')).toEqual([200, 'xx!!!!!!!!']);
    expect(await post('/move/player2/8%2C9')).toEqual([200, 'xx!!!!!!xx']);
    const last = await postAll('/move/player1/2,3', '/move/player2/4,5', '/move/player1/6,7');
    expect(last).toEqual([200, 'player1 is the winner!']);
    expect(await post('/move/player2/0')).toEqual([400, NO_GAME]);
  });

  test('starts again on /game', async () => {
    const again = await postAll('/game', '/move/player1/0', '/game', '/move/player1/9');
    expect(again).toEqual([200, '!!!!!!!!!x']);
  });

  test.each([
    ['/move/player1/1', 400, 'InvalidTurnException'],
    ['/move/player3/1', 400, 'InvalidTurnException'],
    ...BAD_MOVES.map((pins) => [`/move/player2/${pins}`, 400, 'InvalidMoveException']),
    ['/move/1', 200, NO_GAME],
  ])('refuses %s, and stays as it was', async (path, ...answer) => {
    expect(await postAll('/game', '/move/player1/0', path)).toEqual(answer);
    expect(await post('/move/player2/3')).toEqual([200, 'x!!x!!!!!!']);
  });
});

test('answers are plain text that nothing may cache, and HEAD plays no move', async () => {
  const { headers } = await fetch(`${room.base}/game`);
  expect(headers.get('content-type')).toBe('text/plain; charset=utf-8');
  expect(headers.get('cache-control')).toBe('no-store');
  await fetch(`${room.base}/move/player1/0`, { method: 'HEAD' });
  expect(await post('/move/player1/0')).toEqual([200, 'x!!!!!!!!!']);
});
