import { counted, either } from '../../core/words.ts';
import { type BattleshipRules, unnamedShip } from '../../games/battleship/rules.ts';
import type { Variant } from '../../games/catalog.ts';
import type { KaylesRules } from '../../games/kayles/rules.ts';

const LIE = { horizontal: 'across', vertical: 'down', diagonal: 'diagonally' };

const TOUCHING = {
  allowed: 'may touch',
  corners: 'may touch only corner to corner',
  never: 'may not touch, even at a corner',
};

/** Every setting, in plain sentences. */
export function explain(variant: Variant): string[] {
  return variant.game === 'kayles'
    ? explainKayles(variant.rules)
    : explainBattleship(variant.rules);
}

function explainBattleship(rules: BattleshipRules): string[] {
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

function explainKayles({ pins, down, lastPin }: KaylesRules): string[] {
  return [
    `The row has ${counted(pins, 'pin')}${down.length > 0 ? `, ${down.length} of them already down` : ''}.`,
    'On your turn, knock down one pin, or two that stand side by side.',
    `Whoever knocks down the last pin ${lastPin}.`,
  ];
}

export function explainClock(seconds: number): string {
  const time = seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
  return `Each move has ${time}, and running out loses the game.`;
}
