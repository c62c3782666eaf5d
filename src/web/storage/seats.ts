import { Stored, useStored } from './stored.ts';

/** What this browser holds of a match: one token, or both for a game on one screen. */
export interface HeldSeat {
  readonly id: string;
  readonly tokens: readonly string[];
  /** The other seat's invite, for whoever made it. */
  readonly invite?: string | undefined;
}

const MOST_KEPT = 500;

/** The latest first. */
const seats = new Stored<readonly HeldSeat[]>('seats', []);
/** Two tabs of one browser can sit on opposite sides of a match, so each notes its own side. */
const sides = new Stored<Readonly<Record<string, string>>>('sides', {}, 'tab');

export const playerName = new Stored('name', '');

function without({ id, tokens }: HeldSeat): HeldSeat[] {
  return seats.get().filter((seat) => seat.id !== id || seat.tokens[0] !== tokens[0]);
}

export function keepSeat(seat: HeldSeat): void {
  seats.set([seat, ...without(seat)].slice(0, MOST_KEPT));
  sides.set({ ...sides.get(), [seat.id]: seat.tokens[0]! });
}

export function forgetSeat(seat: HeldSeat): void {
  seats.set(without(seat));
}

export function useSeats(): readonly HeldSeat[] {
  return useStored(seats);
}

export function useSeat(id: string): HeldSeat | undefined {
  const side = useStored(sides)[id];
  const held = useSeats().filter((seat) => seat.id === id);
  return held.find(({ tokens }) => tokens[0] === side) ?? held[0];
}
