// The rules and the moves, in words.
import type { Seat } from '../../core/seat.ts';
import { counted, either } from '../../core/words.ts';
import { type BattleshipRules, unnamedShip } from '../../games/battleship/rules.ts';
import type { ShotView } from '../../games/battleship/view.ts';
import type { Variant } from '../../games/catalog.ts';
import type { PastMove } from '../../match/view.ts';
import { printable } from '../../system/printable.ts';

const TURNS_TOLD = 2;
const MOVES_TOLD = 6;

export function describeRules({ game, rules }: Variant): string {
  if (game === 'battleship') return describeBattleship(rules);
  return `Knock down one pin, or two that stand side by side. Whoever takes the last pin ${rules.lastPin}.`;
}

function describeBattleship(rules: BattleshipRules): string {
  const fleet = rules.fleet.every(({ name, size }) => name === unnamedShip(size).name)
    ? `sizes ${rules.fleet.map(({ size }) => size).join(', ')}`
    : rules.fleet.map(({ name, size }) => `${printable(name)} (${size})`).join(', ');
  const touching = {
    allowed: 'may touch',
    corners: 'touch only at corners',
    never: 'never touch, not even at corners',
  };
  const shots =
    rules.shots === 'per-ship-afloat'
      ? 'a shot for each of your own ships afloat'
      : counted(rules.shots, 'shot');
  return [
    `Sink the fleet: ${fleet}.`,
    `Ships are ${either(rules.directions)}, and ${touching[rules.touching]}.`,
    `A turn is ${shots}${rules.again === 'on-hit' ? ', and a hit earns another' : ''}.`,
    rules.sinks === 'first-hit' && 'One hit sinks a ship.',
    rules.onHit === 'name' && 'A hit names the ship.',
    rules.onSink === 'name' && 'A sinking names the ship, but not where it lay.',
    rules.repeats === 'waste-turn' && 'A second shot at a cell is wasted.',
    rules.solo && 'Nobody fires back.',
    rules.openBoards && 'Both fleets are in full view.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The last turns, a line each. A turn is all that a seat did before the other one moved. */
export function describeTurns(moves: readonly PastMove[], call: (seat: Seat) => string): string[] {
  const turns: PastMove[][] = [];
  for (const past of moves.filter(({ move }) => !('place' in move))) {
    if (turns.at(-1)?.[0]?.seat === past.seat) turns.at(-1)!.push(past);
    else turns.push([past]);
  }
  return turns.slice(-TURNS_TOLD).map((turn) => {
    const told = turn.slice(-MOVES_TOLD).map(describeMove).join(', ');
    return `${call(turn[0]!.seat)}: ${turn.length > MOVES_TOLD ? '… ' : ''}${told}.`;
  });
}

function describeMove(past: PastMove): string {
  if ('shots' in past) return past.shots.map(describeShot).join(', ');
  return 'knock' in past.move ? `knocked down ${past.move.knock.join(' and ')}` : '';
}

function describeShot({ cell, result, ship }: ShotView): string {
  const verbs = { miss: 'missed', hit: 'hit', sunk: 'sank', repeat: 'was already shot' };
  return `${cell} ${verbs[result]}${ship ? ` the ${printable(ship)}` : ''}`;
}
