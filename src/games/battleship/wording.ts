import type { Wording } from '../../core/game-module.ts';
import { other } from '../../core/seat.ts';
import { counted, either } from '../../core/words.ts';
import type { BattleshipTypes } from './module.ts';
import { type BattleshipRules, unnamedShip } from './rules.ts';
import type { ShotView } from './view.ts';

const LIE = { horizontal: 'across', vertical: 'down', diagonal: 'diagonally' };

const TOUCHING = {
  allowed: 'may touch',
  corners: 'may touch only corner to corner',
  never: 'may not touch, even at a corner',
};

function explain(rules: BattleshipRules): string[] {
  const { rows, columns, fleet, shots } = rules;
  const ships = fleet.map(({ name, size }) =>
    name === unnamedShip(size).name ? `${size}` : `${name} ${size}`,
  );
  const volley =
    shots === 'per-ship-afloat' ? 'one shot for each of your ships afloat' : counted(shots, 'shot');
  return [
    rules.solo
      ? 'One side hides a fleet, and the other sinks it in as few shots as it can.'
      : 'Sink the other fleet before yours is sunk.',
    `The board is ${columns} cells wide and ${rows} high.`,
    `A fleet has ${counted(fleet.length, 'ship')}, by length: ${ships.join(', ')}.`,
    `Ships lie ${either(rules.directions.map((way) => LIE[way]))}, and ${TOUCHING[rules.touching]}.`,
    ...(rules.openBoards ? ['Both fleets are in plain sight once placed, and must differ.'] : []),
    `A turn is ${volley}${rules.again === 'on-hit' ? ', and a hit earns another' : ''}.`,
    ...(rules.sinks === 'first-hit'
      ? ['One hit sinks a ship.']
      : [
          'A ship sinks when all its cells are hit.',
          `A hit ${rules.onHit === 'name' ? 'tells' : 'does not tell'} which ship it struck.`,
        ]),
    rules.onSink === 'cells'
      ? 'A sunk ship is named and shown.'
      : 'A sunk ship is named, but not shown.',
    rules.repeats === 'refused'
      ? 'No cell can be shot twice.'
      : 'Shooting a cell twice wastes the shot.',
  ];
}

export function tellShot({ cell, result, ship }: ShotView): string {
  const words = {
    miss: 'miss',
    repeat: 'miss, already attacked',
    hit: ship ? `hit on the ${ship}` : 'hit',
    sunk: `sank the ${ship}`,
  };
  return `${cell}: ${words[result]}`;
}

export const wording: Wording<BattleshipTypes> = {
  rules: explain,
  moves(who, moves, { solo }) {
    const shots = moves.flatMap((told) => ('shots' in told ? told.shots : []));
    if (shots.length > 0) return `${who} fired at ${shots.map(tellShot).join('; ')}.`;
    return solo ? 'The fleet is hidden.' : `${who} placed a fleet.`;
  },
  finish: (winner, _, { boards }) => ({
    by: winner,
    deed: 'sank the whole fleet',
    remark: `It took ${counted(boards[other(winner)].shots.length, 'shot')}.`,
  }),
  refusal({ code, values = {} }) {
    if (code === 'invalid-cell' && values.blank) {
      return `Give a cell: a letter and a number, from A1 to ${values.last}.`;
    }
    if (code === 'wrong-fleet' && values.placed !== undefined) {
      return `The fleet must have ${counted(Number(values.ships), 'ship')}, not ${values.placed}.`;
    }
    return undefined;
  },
};
