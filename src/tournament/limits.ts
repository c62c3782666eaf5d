export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS = 4096;
export const MAX_ROUND_ROBIN_ENTRANTS = 64;
export const MAX_SWISS_ENTRANTS = 512;
export const MAX_BEST_OF = 99;
export const MAX_ROSTER_BYTES = 2 * 1024 * 1024;
export const MAX_UNPACKED_ROSTER_BYTES = 20 * 1024 * 1024;
export const MAX_ROSTER_ROWS = 250_000;
