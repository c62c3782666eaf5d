import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sized } from '../../../../test/support/sized.ts';
import { cellNamed, columnOf, rowOf } from '../../../games/battleship/cell.ts';
import { placementsOf } from '../../../games/battleship/placements.ts';
import { DIRECTIONS, findClash } from '../../../games/battleship/ship.ts';
import { chooseVariant, presets } from '../../../games/catalog.ts';
import { LocalMatch } from '../../../match/local-match.ts';
import { LEVELS } from '../../../match/log.ts';
import { chooseMove } from '../../choose-move.ts';

const THINKING = ['medium', 'hard', 'expert'];

/** Plays a match out with one level in both seats, and lists seat 0's turns and moves. */
function play(options, level) {
  const match = new LocalMatch(options);
  const turns = [];
  while (match.status.state === 'playing') {
    const [seat] = match.status.toMove;
    const turn = match.view(seat);
    const move = chooseMove(turn, { level, seed: `${options.seed} ${seat}` });
    const played = match.play(seat, move);
    // On open boards two seats may draw one layout, and neither can see that beforehand.
    if (played.code === 'same-layout') match.play(seat, { place: 'random' });
    else expect(played).toMatchObject({ ok: true });
    if (seat === 0 && 'fire' in move) turns.push({ turn, fire: move.fire });
  }
  return turns;
}

function turnAfter(preset, shots, volley = 1) {
  const boards = [[], shots].map((taken) => ({ ships: null, shots: taken }));
  return { ...presets[preset], you: 0, view: { phase: 'firing', volley, boards } };
}

/** The unshot cells where some ship afloat fits among the misses and the wrecks that were told. */
function openCells({ rules, view }) {
  const { shots } = view.boards[1];
  const cellsOf = (list) => list.map(({ cell }) => cellNamed(cell));
  const misses = cellsOf(shots.filter(({ result }) => result === 'miss'));
  const wrecks = shots.flatMap(({ cells }) => (cells ? [{ cells: cells.map(cellNamed) }] : []));
  const afloat = [...rules.fleet];
  for (const { ship } of shots.filter(({ result }) => result === 'sunk')) {
    afloat.splice(
      afloat.findIndex(({ name }) => name === ship),
      1,
    );
  }
  return afloat
    .flatMap(({ size }) => placementsOf(rules, size))
    .filter(({ cells }) => !cells.some((cell) => misses.includes(cell)))
    .filter(({ cells }) => !findClash(rules, cells, wrecks, rules.touching))
    .flatMap(({ cells }) => cells.filter((cell) => !cellsOf(shots).includes(cell)));
}

const mixes = fc.record({
  rows: fc.integer({ min: 2, max: 5 }),
  columns: fc.integer({ min: 4, max: 6 }),
  fleet: fc.array(fc.record({ size: fc.integer({ min: 1, max: 4 }) }), {
    minLength: 1,
    maxLength: 4,
  }),
  directions: fc.subarray([...DIRECTIONS], { minLength: 1 }),
  touching: fc.constantFrom('allowed', 'allowed', 'corners', 'never'),
  sinks: fc.constantFrom('all-cells', 'all-cells', 'first-hit'),
  shots: fc.constantFrom(1, 1, 3, 10, 'per-ship-afloat'),
  repeats: fc.constantFrom('refused', 'waste-turn'),
  onHit: fc.constantFrom('nothing', 'name'),
  onSink: fc.constantFrom('name', 'cells'),
  openBoards: fc.constantFrom(false, false, false, true),
});

describe.each(THINKING)('%s', (level) => {
  test('plays any mix of settings, and never fires where no ship fits while one does', () => {
    const property = fc.property(mixes, fc.nat(), (rules, seed) => {
      fc.pre(chooseVariant('classic', rules).ok);
      for (const { turn, fire } of play({ preset: 'classic', rules, seed }, level)) {
        const open = new Set(openCells(turn));
        const wasted = fire.filter((cell) => !open.has(cellNamed(cell)));
        // Where the computer can rule out more than this test, a volley may have shots to spare.
        if (fire.length === 1) expect(wasted).toEqual([]);
        else expect(wasted).not.toContain(fire[0]);
      }
    });
    fc.assert(property, { numRuns: (level === 'expert' ? 1 : 4) * sized(8, 25) });
  });

  test('goes back to a hit beside the ship that it sank', () => {
    const shots = [
      { cell: 'E5', result: 'hit' },
      { cell: 'E6', result: 'hit' },
      { cell: 'F6', result: 'sunk', ship: 'Destroyer' },
    ];
    const { fire } = chooseMove(turnAfter('contest', shots), { level });
    expect(['D5', 'F5', 'E4']).toContain(fire[0]);
  });

  test('needs one shot a ship on open boards with first-hit sinking', () => {
    expect(play({ preset: 'parallax', seed: 1, first: 0 }, level)).toHaveLength(4);
  });

  test('opens in many ways', () => {
    const openings = Array.from({ length: 100 }, (_, seed) =>
      String(chooseMove(turnAfter('classic', []), { level, seed }).fire),
    );
    expect(new Set(openings).size).toBeGreaterThan(24);
  });
});

test.each(LEVELS)('%s gives a turn the same move, whatever came before', (level) => {
  const turns = play({ preset: 'quick', rules: { onSink: 'name' }, seed: 5 }, level);
  for (const { turn, fire } of turns.reverse()) {
    const copy = { ...JSON.parse(JSON.stringify(turn)), weather: 'fog' };
    expect(chooseMove(copy, { level, seed: '5 0' })).toEqual({ fire });
  }
});

test('each level up to hard needs fewer shots than the one below', () => {
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((level) => {
    const games = Array.from({ length: 60 }, (_, seed) => play({ preset: 'solo', seed }, level));
    return games.flat().length / games.length;
  });
  expect(medium).toBeLessThan(easy - 30);
  expect(hard).toBeLessThan(medium - 3);
});

test('hard spreads out a volley while it hunts', () => {
  const cells = chooseMove(turnAfter('salvo', [], 5), { level: 'hard' }).fire.map(cellNamed);
  expect(new Set(cells.map((cell) => (rowOf(cell) + columnOf(cell)) % 2)).size).toBe(1);
});

test('hard sinks 30 ships on the largest board, among more hits than it can explain', () => {
  const fleet = Array.from({ length: 30 }, (_, ship) => ({ size: 2 + (ship % 5) }));
  const rules = { rows: 26, columns: 26, fleet, shots: 10, onSink: 'name' };
  expect(play({ preset: 'solo', rules, seed: 1 }, 'hard').length).toBeLessThan(55);
});
