import { MAX_SOURCE_BYTES } from '../kit/source.ts';
import { MAX_SWISS_ENTRANTS } from '../tournament/limits.ts';

/** A whole class fits in a Swiss or a timed event. */
export const MAX_MEMBERS = MAX_SWISS_ENTRANTS;
/** Counting those who were removed or erased. */
export const MAX_MEMBERS_EVER = 2000;
export const MAX_EVENTS = 1000;

export const LESSON_MINUTES = 90;
export const MAX_LESSON_MINUTES = 12 * 60;

/**
 * For one member, until the teacher lets them try again. A guesser bars their own address first, so
 * where each pupil has one, the member still gets in from theirs.
 */
export const MAX_WRONG_PINS = { fromOneAddress: 5, inAll: 15 } as const;
/** One more ends the member's oldest. */
export const MAX_SIGN_INS = 8;

export const MAX_TASKS = 100;
/** Of one member for one task. */
export const MAX_VERSIONS = 50;
export const MAX_SOURCE_KB = MAX_SOURCE_BYTES / 1024;
/** Of one member's hand-ins for all tasks, and again of all that they keep across devices. */
export const MAX_MEMBER_KB = 4096;
export const MAX_KEPT_KB = 500;
export const MAX_COPIES = 64;
