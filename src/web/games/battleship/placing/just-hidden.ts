// The last ship of a solo fleet hides it at once, while its owner may still be reaching to turn it.
import { isRepeatedPress } from '../../../ui/presses.ts';

/** Later, the shooter may be somebody else, to whom a warning would give the ship away. */
const SECOND_THOUGHTS_MS = 5000;

let hidden: { match: string; lastShip: readonly string[]; at: number } | undefined;

export function noteHidden(match: string, lastShip: readonly string[]): void {
  hidden = { match, lastShip, at: performance.now() };
}

/** The board moves as the placing ends, so the same spot may be another cell. */
export function isMeantForPlacing(match: string, cell: string): boolean {
  if (hidden?.match !== match || performance.now() - hidden.at > SECOND_THOUGHTS_MS) return false;
  return hidden.lastShip.includes(cell) || isRepeatedPress();
}
