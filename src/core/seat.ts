export type Seat = 0 | 1;

export type Viewer = Seat | 'spectator';

/** One thing for each seat. */
export type Pair<T> = readonly [T, T];

export const SEATS: Pair<Seat> = [0, 1];

export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function bySeat<T>(make: (seat: Seat) => T): [T, T] {
  return [make(0), make(1)];
}

export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
