import { forgetStored, Stored, useStored } from './stored.ts';

/** What this browser holds of a match. */
export interface HeldSeat {
  readonly id: string;
  /** One, or both for a game on one screen. A game on this device needs none. */
  readonly tokens: readonly string[];
  /** The other seat's invite, for whoever made it. */
  readonly invite?: string | undefined;
  /** When the seat was taken. The first release did not note it. */
  readonly at?: number | undefined;
  /** Where the game is played, if that is not the match page. */
  readonly path?: string | undefined;
  /** True if placing opens with the pieces already laid. */
  readonly laidOut?: boolean | undefined;
  /** True once its rematch has been listed, so that one which is removed does not come back. */
  readonly followed?: boolean | undefined;
}

const MOST_KEPT = 500;

/** The latest first. */
const seats = new Stored<readonly HeldSeat[]>('seats', []);
/** Two tabs of one browser can sit on opposite sides of a match, so each notes its own side. */
const sides = new Stored<Readonly<Record<string, string>>>('sides', {}, 'tab');

export const playerName = new Stored('name', '');

function isSame(seat: HeldSeat, other: HeldSeat): boolean {
  return seat.id === other.id && seat.tokens[0] === other.tokens[0];
}

/** A seat that is listed already keeps its place. */
function list(seat: HeldSeat): void {
  const held = seats.get();
  const index = held.findIndex((each) => isSame(each, seat));
  if (index >= 0) {
    seats.set(held.with(index, { ...held[index], ...seat }));
    return;
  }
  seats.set([{ at: Date.now(), ...seat }, ...held]);
  for (const oldest of held.slice(MOST_KEPT - 1)) forgetSeat(oldest);
  // Otherwise a browser that is short of room may drop the keys to every seat.
  void navigator.storage?.persist?.();
}

/** Lists a seat, and makes it this tab's side of its match. */
export function keepSeat(seat: HeldSeat): void {
  list(seat);
  sides.set({ ...sides.get(), [seat.id]: seat.tokens[0]! });
}

/** A rematch has the same tokens as the match before it. */
export function keepRematch(seat: HeldSeat, next: string): void {
  if (seat.followed) return;
  list({ ...seat, followed: true });
  keepSeat({ id: next, tokens: seat.tokens, laidOut: seat.laidOut });
}

export function forgetSeat(seat: HeldSeat): void {
  const rest = seats.get().filter((each) => !isSame(each, seat));
  if (!rest.some(({ id }) => id === seat.id)) forgetStored(seat.id);
  seats.set(rest);
}

export function useSeats(): readonly HeldSeat[] {
  return useStored(seats);
}

export function useSeat(id: string): HeldSeat | undefined {
  const side = useStored(sides)[id];
  const held = useSeats().filter((seat) => seat.id === id);
  return held.find(({ tokens }) => tokens[0] === side) ?? held[0];
}
