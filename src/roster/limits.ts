export const MAX_ROSTER_NAMES = 4096;
export const MAX_ROSTER_BYTES = 2 * 1024 * 1024;
export const MAX_UNPACKED_ROSTER_BYTES = 20 * 1024 * 1024;
export const MAX_ROSTER_ROWS = 250_000;
