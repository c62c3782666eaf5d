import { knock, type Row } from '../../../games/kayles/row.ts';

/** A pin leaves the choice, or joins it if the rules let them fall together, or else replaces it. */
export function withPin(row: Row, chosen: readonly number[], pin: number): number[] {
  if (chosen.includes(pin)) return chosen.filter((each) => each !== pin);
  const joined = [...chosen, pin].sort((a, b) => a - b);
  return knock(row, joined).ok ? joined : [pin];
}
