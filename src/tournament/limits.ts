import { MAX_ROSTER_NAMES } from '../roster/limits.ts';

export const MIN_ENTRANTS = 2;
/** Whoever is on a roster can be entered. */
export const MAX_ENTRANTS = MAX_ROSTER_NAMES;
export const MAX_ROUND_ROBIN_ENTRANTS = 64;
export const MAX_SWISS_ENTRANTS = 512;
export const MAX_BEST_OF = 99;
