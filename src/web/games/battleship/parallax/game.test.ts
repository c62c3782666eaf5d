import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../../core/result.ts';
import { cellNamed } from '../../../../games/battleship/cell.ts';
import { directionOf } from '../../../../games/battleship/ship.ts';
import { newGame, replay, SIZES, STANDARD, withFleetFile, withMove } from './game.ts';

const statusOf = (game) => unwrap(replay(game)).status;
const viewOf = (game) => unwrap(replay(game)).view('spectator').view;
const withOptions = (options) =>
  unwrap(newGame(STANDARD, { options: { ...STANDARD.options, ...options } }));
const attack = (game, ...cells) =>
  cells.reduce((now, fire) => unwrap(withMove(now, statusOf(now).toMove[0], { fire })), game);

describe('turn order', () => {
  test('the first player starts, and the second may not', () => {
    expect(statusOf(STANDARD).toMove).toEqual([0]);
    expect(withMove(STANDARD, 1, { fire: 'A1' }).code).toBe('out-of-turn');
  });

  test('a miss, a sinking and a repeat each pass the turn', () => {
    const cells = ['F6', 'A1', 'F6', 'B2'];
    const toMove = cells.map(
      (_, index) => statusOf(attack(STANDARD, ...cells.slice(0, index + 1))).toMove[0],
    );
    expect(toMove).toEqual([1, 0, 1, 0]);
    const results = viewOf(attack(STANDARD, ...cells)).boards.map(({ shots }) =>
      shots.map(({ result }) => result),
    );
    expect(results).toEqual([
      ['sunk', 'repeat'],
      ['miss', 'repeat'],
    ]);
  });

  test('a hit that does not sink passes the turn too', () => {
    const game = attack(withOptions({ allCells: true }), 'A1');
    expect(viewOf(game).boards[1].shots).toEqual([{ cell: 'A1', result: 'hit' }]);
    expect(statusOf(game).toMove).toEqual([1]);
  });

  test('a bad coordinate and a refused repeat are not moves', () => {
    expect(withMove(STANDARD, 0, { fire: 'G1' }).detail).toContain('from A1 to F6');
    const game = attack(withOptions({ refuseRepeats: true }), 'F6', 'F6');
    expect(withMove(game, 0, { fire: 'F6' }).code).toBe('already-shot');
  });

  test('whoever is drawn starts, for that game only', () => {
    const game = { ...withOptions({ drawStart: true }), drawn: 1 };
    expect(statusOf(game).toMove).toEqual([1]);
    expect(statusOf(attack(game, 'F6')).toMove).toEqual([0]);
    expect(statusOf(unwrap(newGame(game))).toMove).toEqual([0]);
  });

  test('going back restores the turn, and the next move drops what lay ahead', () => {
    const back = { ...attack(STANDARD, 'F1', 'F2', 'F3', 'F4'), played: 1 };
    expect(statusOf(back).toMove).toEqual([1]);
    expect(attack(back, 'F5').moves.map(({ move }) => move.fire)).toEqual(['F1', 'F5']);
  });

  test('nobody moves after the last ship sinks', () => {
    const game = attack(STANDARD, 'E1', 'F1', 'A1', 'F2', 'C5', 'F3', 'D3');
    expect(statusOf(game)).toMatchObject({ state: 'over', winner: 0 });
    expect(withMove(game, 1, { fire: 'A1' }).code).toBe('match-over');
  });
});

describe('fleets', () => {
  test.each(SIZES)('both files serve a board of %i, each with a diagonal ship', (size) => {
    for (const { ships } of viewOf(withOptions({ size })).boards) {
      expect(ships.map(({ cells }) => directionOf(cells.map(cellNamed)))).toContain('diagonal');
    }
  });

  test.each([
    ['{', 'not valid JSON'],
    ['{"place": "random"}', 'no list of ships'],
    ['{"place": [["A1", "A4"]]}', 'The fleet is 4 ships'],
    ['{"place": [["A1","D4"],["C1","A3"],["F1","F3"],["A6","B6"]]}', 'overlaps'],
    ['{"place": [["A1","A4"],["B1","B3"],["C1","C3"],["G1","G2"]]}', 'from A1 to F6'],
    [JSON.stringify(STANDARD.fleets[1]), 'must differ'],
  ])('the file %s is refused with its cause', (text, cause) => {
    expect(withFleetFile(STANDARD, 0, text).detail).toContain(cause);
  });
});
