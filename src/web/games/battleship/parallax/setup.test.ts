import { describe, expect, test } from 'vitest';
import { speakInTest } from '../../../../../test/support/language.ts';
import { loadMatch } from '../../../../client/saved-match.ts';
import { unwrap } from '../../../../core/result.ts';
import { cellNamed } from '../../../../games/battleship/cell.ts';
import { directionOf } from '../../../../games/battleship/ship.ts';
import { viewMatch } from '../../../../match/view.ts';
import { tellFailure } from '../../../server/tell-failure.ts';
import { changeSetup, matchOf, SIZES, STANDARD, withFleetFile } from './setup.ts';

speakInTest();

const withOptions = (options) =>
  unwrap(changeSetup(STANDARD, { options: { ...STANDARD.options, ...options } }));
const attacks = ({ drawn }, cells) =>
  cells.map((fire, turn) => ({ seat: ((drawn ?? 0) + turn) % 2, move: { fire } }));
const after = (setup, cells = [], played) =>
  viewMatch(unwrap(loadMatch(unwrap(matchOf(setup, attacks(setup, cells), played)))), 'spectator');

describe('turn order', () => {
  test('the first player starts, and the second may not', () => {
    expect(after(STANDARD).status.toMove).toEqual([0]);
    expect(matchOf(STANDARD, [{ seat: 1, move: { fire: 'A1' } }]).code).toBe('out-of-turn');
  });

  test('a miss, a sinking and a repeat each pass the turn', () => {
    const { view, status } = after(STANDARD, ['F6', 'A1', 'F6', 'B2']);
    expect(status.toMove).toEqual([0]);
    expect(view.boards.map(({ shots }) => shots.map(({ result }) => result))).toEqual([
      ['sunk', 'repeat'],
      ['miss', 'repeat'],
    ]);
  });

  test('a hit that does not sink passes the turn too', () => {
    const { view, status } = after(withOptions({ allCells: true }), ['A1']);
    expect(view.boards[1].shots).toEqual([{ cell: 'A1', result: 'hit' }]);
    expect(status.toMove).toEqual([1]);
  });

  test('a bad coordinate and a refused repeat are not moves', () => {
    expect(tellFailure(matchOf(STANDARD, attacks(STANDARD, ['G1'])))).toContain('from A1 to F6');
    const strict = withOptions({ refuseRepeats: true });
    expect(matchOf(strict, attacks(strict, ['F6', 'F6', 'F6'])).code).toBe('already-shot');
  });

  test('whoever is drawn starts, for that game only', () => {
    const setup = { ...withOptions({ drawStart: true }), drawn: 1 };
    expect(after(setup).status.toMove).toEqual([1]);
    expect(after(setup, ['F6']).status.toMove).toEqual([0]);
    expect(after(unwrap(changeSetup(setup))).status.toMove).toEqual([0]);
  });

  test('going back restores the turn, and keeps the moves that lie ahead', () => {
    expect(after(STANDARD, ['F1', 'F2', 'F3', 'F4'], 1)).toMatchObject({
      ply: 3,
      plies: 6,
      status: { toMove: [1] },
    });
  });

  test('nobody moves after the last ship sinks', () => {
    const cells = ['E1', 'F1', 'A1', 'F2', 'C5', 'F3', 'D3'];
    expect(after(STANDARD, cells).status).toMatchObject({ state: 'over', winner: 0 });
    expect(matchOf(STANDARD, attacks(STANDARD, [...cells, 'A1'])).code).toBe('match-over');
  });
});

describe('fleets', () => {
  test.each(SIZES)('both files serve a board of %i, each with a diagonal ship', (size) => {
    for (const { ships } of after(withOptions({ size })).view.boards) {
      expect(ships.map(({ cells }) => directionOf(cells.map(cellNamed)))).toContain('diagonal');
    }
  });

  test.each([
    ['{', 'not valid JSON'],
    ['{"place": "random"}', 'no list of ships'],
    ['{"place": [["A1", "A4"]]}', 'must have 4 ships, not 1'],
    ['{"place": [["A1","D4"],["C1","A3"],["F1","F3"],["A6","B6"]]}', 'overlap'],
    ['{"place": [["A1","A4"],["B1","B3"],["C1","C3"],["G1","G2"]]}', 'from A1 to F6'],
    [JSON.stringify(STANDARD.fleets[1]), 'The two players’ fleets must differ'],
  ])('the file %s is refused with its cause', (text, cause) => {
    expect(tellFailure(withFleetFile(STANDARD, 0, text))).toContain(cause);
    expect(tellFailure(withFleetFile(STANDARD, 0, text))).not.toContain('Player 2');
  });
});
