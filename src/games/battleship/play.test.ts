import { describe, expect, test } from 'vitest';
import {
  fire,
  fleetOf,
  judge,
  newMatch,
  place,
  playAll,
  playAs,
  refusal,
} from '../../../test/support/local-play.ts';
import { seeded } from '../../core/random.ts';
import { statusOf } from '../../match/match.ts';
import { viewMatch, viewMoves } from '../../match/view.ts';

// Three rows by five columns, so that swapped axes cannot pass.
const SMALL = { rows: 3, columns: 5, fleet: fleetOf(3, 2) };
const empty = (rules = {}, setup = {}) => newMatch('classic', { ...SMALL, ...rules }, setup);

/** Seat 0 fires first, at ships on A1–C1 and E2–E3. Its own are on A3–C3 and E1–E2. */
const after = (rules, ...volleys) =>
  playAll(empty(rules), place('A3-C3 E1-E2'), place('A1-C1 E2-E3'), ...volleys.map(fire));

const seen = (match) => viewMatch(match, 'spectator').view;
const shots = (match) => seen(match).boards[1].shots;
const results = (match) => shots(match).map(({ result }) => result);
const toMove = (match) => statusOf(match).toMove;

describe('placing', () => {
  test('both seats place at once, in either order, and then `first` fires', () => {
    const start = empty({}, { first: 1 });
    expect(toMove(start)).toEqual([0, 1]);
    const half = playAs(start, 1, { place: 'random' });
    expect([toMove(half), seen(half).phase, seen(half).volley]).toEqual([[0], 'placing', 0]);
    const both = playAs(half, 0, { place: 'random' });
    expect([toMove(both), seen(both).phase, seen(both).volley]).toEqual([[1], 'firing', 1]);
  });

  test('a move out of its phase or turn is refused', () => {
    const half = playAll(empty(), { place: 'random' });
    expect(judge(half, 1, fire('A1'))).toEqual(refusal('wrong-phase', 'Place your fleet'));
    expect(judge(half, 0, fire('A1'))).toEqual(refusal('out-of-turn'));
    expect(judge(half, 0, { place: 'random' })).toEqual(refusal('out-of-turn'));
    expect(judge(after({}), 0, { place: 'random' })).toEqual(refusal('wrong-phase', 'fire'));
    expect(judge(after({}), 1, fire('A1'))).toEqual(refusal('out-of-turn'));
  });

  test('a refused random fleet uses no chance', () => {
    const random = { below: () => expect.unreachable() };
    expect(judge(after({}), 0, { place: 'random' }, { random }).ok).toBe(false);
  });
});

test('rows and columns keep their axes', () => {
  expect(results(after({}, 'E3'))).toEqual(['hit']);
  expect(judge(after({}), 0, fire('C5'))).toEqual(refusal('invalid-cell', 'from A1 to E3'));
  expect(judge(empty(), 0, place('A3-A5 C1-D1'))).toEqual(refusal('invalid-cell', '"A5"'));
});

describe('again', () => {
  test('never: every shot passes the turn', () => {
    expect([toMove(after({}, 'A1')), toMove(after({}, 'D2'))]).toEqual([[1], [1]]);
  });

  test.each([
    [['E2'], 0],
    [['E2', 'E3'], 0],
    [['E2', 'D2'], 1],
    [['E2', 'E2'], 1],
  ])('on-hit: after %j, seat %i fires', (volleys, seat) => {
    expect(toMove(after({ again: 'on-hit', repeats: 'waste-turn' }, ...volleys))).toEqual([seat]);
  });
});

describe('repeats', () => {
  test.each(['A1', 'D2'])('refused: %s again costs no turn', (cell) => {
    const match = after({}, cell, 'A2');
    expect(judge(match, 0, fire(cell))).toEqual(refusal('already-shot', cell));
    expect(judge(match, 0, fire('B2')).ok).toBe(true);
  });

  test('waste-turn: a repeat does no damage and tells nothing', () => {
    const match = after({ repeats: 'waste-turn', onHit: 'name' }, 'E2', 'A2', 'E2');
    expect(shots(match).at(-1)).toEqual({ cell: 'E2', result: 'repeat' });
    expect(toMove(match)).toEqual([1]);
  });
});

test.each([
  ['nothing', 'name', {}, {}],
  ['nothing', 'cells', {}, { cells: ['E2', 'E3'] }],
  ['name', 'name', { ship: '2-ship' }, {}],
  ['name', 'cells', { ship: '2-ship' }, { cells: ['E2', 'E3'] }],
])('onHit: %s with onSink: %s', (onHit, onSink, hit, sunk) => {
  expect(shots(after({ onHit, onSink }, 'E3', 'A2', 'E2'))).toEqual([
    { cell: 'E3', result: 'hit', ...hit },
    { cell: 'E2', result: 'sunk', ship: '2-ship', ...sunk },
  ]);
});

describe('sinks: first-hit', () => {
  test('the whole wreck counts as shot', () => {
    const match = after({ sinks: 'first-hit' }, 'B1', 'A2');
    expect(results(match)).toEqual(['sunk']);
    expect(judge(match, 0, fire('C1'))).toEqual(refusal('already-shot', 'C1'));
  });

  test('a cell wrecked earlier in the same volley answers repeat', () => {
    const match = after({ sinks: 'first-hit', shots: 3 }, 'B1 C1 D1');
    expect(results(match)).toEqual(['sunk', 'repeat', 'miss']);
  });
});

describe('shots', () => {
  test.each([
    ['A1', 'wrong-volley', 'Fire at 2 cells, not 1'],
    ['A1 B1 C1', 'wrong-volley', 'not 3'],
    ['A1 a1', 'wrong-volley', 'A1 twice'],
    ['A1 D1', 'already-shot', 'D1'],
    ['A1 F1', 'invalid-cell', 'F1'],
  ])('the volley %s is refused whole', (volley, code, cause) => {
    const match = after({ shots: 2 }, 'D1 D2', 'D1 D2');
    expect(judge(match, 0, fire(volley))).toEqual(refusal(code, cause));
  });

  test('per-ship-afloat counts the ships of the shooter', () => {
    const match = after({ shots: 'per-ship-afloat' }, 'E2 E3');
    expect(seen(match).volley).toBe(1);
    expect(seen(playAll(match, fire('A1'))).volley).toBe(2);
  });

  test('a volley is never larger than the unshot cells', () => {
    const water = 'D1 A2 B2 C2 D2 D3 A1 B1 C1 A3';
    expect(seen(after({ shots: 10 }, water, water)).volley).toBe(5);
  });

  test('sinking the last ship wins at once, and drops the later cells', () => {
    const match = after({ shots: 7 }, 'A1 B1 C1 E2 E3 A2 B2');
    expect(statusOf(match)).toEqual({ state: 'over', winner: 0, reason: 'fleet-sunk' });
    expect(results(match)).toEqual(['hit', 'hit', 'sunk', 'hit', 'sunk']);
    expect(viewMoves(match, 1).at(-1).move).toEqual(fire('A1 B1 C1 E2 E3'));
    expect(judge(match, 1, fire('A1'))).toEqual(refusal('match-over'));
  });
});

describe('openBoards', () => {
  const half = playAll(empty({ openBoards: true, fleet: fleetOf(2, 2) }), place('A1-B1 A2-B2'));

  test('fleets show once both are placed', () => {
    const shown = (match) => seen(match).boards.map(({ ships }) => ships !== null);
    expect(shown(half)).toEqual([false, false]);
    expect(shown(playAll(half, place('A1-A2 B1-B2')))).toEqual([true, true]);
  });

  test('the layouts must differ, and swapping sister ships is no difference', () => {
    expect(judge(half, 1, place('B2-A2 A1-B1'))).toEqual(refusal('same-layout', 'must differ'));
  });

  test('a random fleet avoids the other layout, even where there are only two', () => {
    const tiny = empty({ openBoards: true, rows: 2, columns: 2, fleet: fleetOf(2, 2) });
    const taken = playAll(tiny, place('A1-B1 A2-B2'));
    for (let seed = 0; seed < 20; seed++) {
      const { value } = judge(taken, 1, { place: 'random' }, { random: seeded(seed) });
      expect(value[0].move.place.toSorted()).toEqual(place('A1-A2 B1-B2').place);
    }
  });
});

test('solo: seat 1 only places and seat 0 only fires, whoever is `first`', () => {
  const start = empty({ solo: true }, { first: 1 });
  expect(judge(start, 0, { place: 'random' })).toEqual(refusal('out-of-turn'));
  const missed = playAll(start, place('A1-C1 E2-E3'), fire('D2'));
  expect(toMove(missed)).toEqual([0]);
  const won = playAll(missed, ...['A1', 'B1', 'C1', 'E2', 'E3'].map(fire));
  expect(statusOf(won)).toEqual({ state: 'over', winner: 0, reason: 'fleet-sunk' });
});

test('a shot copies none of the shots before it, so the longest log replays in linear time', () => {
  const before = playAll(
    empty({ solo: true, repeats: 'waste-turn' }),
    place('A1-C1 E2-E3'),
    fire('D2'),
  );
  const after = playAll(before, fire('D2'));
  expect(after.state.boards[1].lastShot.previous).toBe(before.state.boards[1].lastShot);
  expect(after.state.boards[1].spent).toBe(before.state.boards[1].spent);
});
