// How long a bot is waited for, in a terminal and in a browser alike.

export const SECONDS_PER_MOVE = 5;
/** Added to the limit for a program's first move. */
export const SECONDS_TO_START = 10;
/** Waiting out every game of a program that never answers would hold a league up for hours. */
export const MAX_SILENT_STARTS = 3;
/** A bot that runs out of time in each of its first so many trials is not waited for in the rest. */
export const HOPELESS_TIMEOUTS = 10;
