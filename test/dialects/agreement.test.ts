// The same fleet and shots go to the engine as cells like B7, and to a dialect in its own terms.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded, shuffled } from '../../src/core/random.ts';
import { Battleship, LocalMatch } from '../../src/index.ts';
import { useRooms } from '../support/dialects.ts';
import { sized } from '../support/sized.ts';

const { call } = useRooms();

const rowOf = (cell) => Number(cell.slice(1)) - 1;
const columnOf = (cell) => 'ABCDEFGHIJ'.indexOf(cell[0]);
const isVertical = (cells) => cells[0][0] === cells.at(-1)[0];

/** A random game up to its last ship, with misses and repeats, as the engine answers it. */
function engineGame(preset, rules, seed, strays) {
  const options = { preset, rules: { ...rules, solo: true, repeats: 'waste-turn' }, seed };
  const match = new LocalMatch(options);
  match.play(1, { place: 'random' });
  const ships = match.view(1).view.boards[1].ships.map(({ cells }) => cells);
  const targets = [...ships.flat(), ...ships[0], ...strays, ...strays.slice(0, 2)];
  for (const cell of shuffled(targets, seeded(seed))) match.play(0, { fire: cell });

  const { shots } = match.view(0).view.boards[1];
  const shotsWithFacts = shots.map((shot, index) => ({
    ...shot,
    onShip: ships.flat().includes(shot.cell),
    onWreck: shots.slice(0, index + 1).some(({ cells }) => cells?.includes(shot.cell)),
    won: index === shots.length - 1,
  }));
  return { ships, shots: shotsWithFacts };
}

function forRandomGames(preset, rules, numRuns, check) {
  const strays = fc.array(fc.stringMatching(/^[A-J]([1-9]|10)$/));
  const property = fc.asyncProperty(rules, fc.nat(), strays, (...drawn) =>
    check(engineGame(preset, ...drawn)),
  );
  return fc.assert(property, { numRuns });
}

const anyFleet = fc.record({
  fleet: fc.array(fc.record({ size: fc.integer({ min: 1, max: 10 }) }), {
    minLength: 1,
    maxLength: 5,
  }),
});

test('/battleship agrees with the engine', () =>
  forRandomGames('classic', anyFleet, sized(3, 12), async ({ ships, shots }) => {
    const at = (cell) => ({ x: columnOf(cell), y: rowOf(cell) });
    const given = ships.map((cells) => ({
      ...at(cells[0]),
      size: cells.length,
      direction: isVertical(cells) ? 'V' : 'H',
    }));
    await call('POST', '/battleship', { ships: given });
    for (const shot of shots) {
      const result = shot.result === 'sunk' ? 'SINK' : shot.onShip ? 'HIT' : 'WATER';
      expect(await call('PUT', '/battleship', at(shot.cell))).toEqual([200, { result }]);
    }
  }));

test('the numeric board agrees with the engine', () =>
  forRandomGames('classic', anyFleet, sized(3, 12), async ({ ships, shots }) => {
    const at = (cell, turn) =>
      turn % 2 ? [rowOf(cell), columnOf(cell)] : [10 * rowOf(cell) + columnOf(cell)];
    await call('POST', '/create-game', {
      ships: ships.map((cells, index) => at(cells[0], index)),
      lens: ships.map(({ length }) => length),
      verts: ships.map(isVertical),
      values: ships.map((_, index) => 10 - index),
    });
    const sunk = [];
    for (const [turn, { cell, result, won }] of shots.entries()) {
      if (result === 'sunk') sunk.push(10 - ships.findIndex((cells) => cells.includes(cell)));
      const [, answer] = await call('POST', '/make-move', { shot: at(cell, turn) });
      expect(answer.msg ?? 'repeat').toBe(won ? 'won' : result);
      expect(answer.sunk).toEqual(sunk);
    }
  }));

test('its short form agrees with the engine', () =>
  forRandomGames('trio', fc.constant({}), sized(3, 12), async ({ ships, shots }) => {
    const at = (cell) => [columnOf(cell), 9 - rowOf(cell)];
    await call(
      'POST',
      '/create-game',
      ships.map(([top]) => at(top)),
    );
    for (const { cell, won, onWreck, onShip } of shots) {
      const [, { msg }] = await call('POST', '/make-move', at(cell));
      expect(msg).toBe(won ? 'won' : onWreck ? 'sunk' : onShip ? 'hit' : 'miss');
    }
  }));

test('the Battleship class agrees with the engine', () =>
  forRandomGames('russian', fc.constant({}), sized(15, 50), async ({ ships, shots }) => {
    const at = (cell) => [rowOf(cell), columnOf(cell)];
    const field = new Battleship(ships.map((cells) => [at(cells.at(-1)), at(cells[0])]));
    for (const { cell, onWreck, onShip } of shots) {
      expect(field.fire(at(cell))).toBe(onWreck ? 'Sunk!' : onShip ? 'Hit!' : 'Miss!');
    }
  }));
