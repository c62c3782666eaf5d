import type { PresetName } from '../../games/catalog.ts';
import { forgetStored, Stored, useIsUnsaved, useStored } from './stored.ts';

/** What this browser holds of a match. */
export interface HeldSeat {
  readonly id: string;
  /** One, or both for a game on one screen. A game on this device needs none. */
  readonly tokens: readonly string[];
  /** The other seat's invite, for whoever made it. */
  readonly invite?: string | undefined;
  /** When the seat was taken, if that is known. */
  readonly at?: number | undefined;
  /** Where the game is played, if that is not the match page. */
  readonly path?: string | undefined;
  /** The preset whose name the game goes by on that page, whatever options were chosen. */
  readonly preset?: PresetName | undefined;
  /** True if the game was last seen finished, with no rematch on offer. */
  readonly finished?: boolean | undefined;
  /** True if placing opens with the pieces already laid. */
  readonly laidOut?: boolean | undefined;
  /** True once its rematch has been listed, so that one which is removed does not come back. */
  readonly followed?: boolean | undefined;
}

/** Only finished games are ever dropped. */
const MOST_FINISHED = 500;

/** The latest first. */
export const seats = new Stored<readonly HeldSeat[]>('seats', []);
/** Two tabs of one browser can sit on opposite sides of a match, so each notes its own side. */
const sides = new Stored<Readonly<Record<string, string>>>('sides', {}, 'tab');

const askedToPersist = new Stored('asked-to-persist', false);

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
  for (const old of held.filter(({ finished }) => finished).slice(MOST_FINISHED)) forgetSeat(old);
  // Otherwise a browser that is short of room may drop the keys to every seat. Firefox puts the
  // question to the player, so it is asked once.
  if (askedToPersist.get()) return;
  askedToPersist.set(true);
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

export function markFinished(id: string, finished: boolean): void {
  const held = seats.get();
  if (held.every((seat) => seat.id !== id || Boolean(seat.finished) === finished)) return;
  seats.set(held.map((seat) => (seat.id === id ? { ...seat, finished } : seat)));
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

/** True while the browser refuses to store the list of seats. */
export function useSeatsUnsaved(): boolean {
  return useIsUnsaved(seats);
}
