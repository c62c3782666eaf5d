import { MAX_SWISS_ENTRANTS } from '../tournament/limits.ts';

/** A whole class fits in a Swiss or a timed event. */
export const MAX_MEMBERS = MAX_SWISS_ENTRANTS;
/** Counting those who were removed or erased. */
export const MAX_MEMBERS_EVER = 2000;
export const MAX_EVENTS = 1000;

export const LESSON_MINUTES = 90;
export const MAX_LESSON_MINUTES = 12 * 60;

/** In a row. After that, only the teacher can let the member try again. */
export const MAX_WRONG_PINS = 5;
/** One more ends the member's oldest. */
export const MAX_SIGN_INS = 8;
