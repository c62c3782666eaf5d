import { MAX_ROSTER_NAMES } from '../roster/limits.ts';

export const MIN_ENTRANTS = 2;
/** Whoever is on a roster can be entered. */
export const MAX_ENTRANTS = MAX_ROSTER_NAMES;
export const MAX_ROUND_ROBIN_ENTRANTS = 64;
export const MAX_SWISS_ENTRANTS = 512;
export const MAX_BEST_OF = 99;
export const MAX_TIMED_ENTRANTS = 512;
export const MAX_DURATION_SECONDS = 24 * 60 * 60;
/** Only programs play so many. The bell then rings early. */
export const MAX_TIMED_PAIRINGS = 20_000;
/** A longer Swiss or timed event shows its latest pairings, unless all are asked for. */
export const MAX_PAIRINGS_SHOWN = 4096;
