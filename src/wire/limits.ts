export const MAX_BODY_BYTES = 512 * 1024;
export const MAX_WAIT_SECONDS = 60;
export const MAX_SECONDS_PER_MOVE = 7 * 24 * 60 * 60;
export const MIN_TOKEN_LENGTH = 16;
export const MAX_TOKEN_LENGTH = 200;

/** What the host's blanking puts in place of a name. */
export const BLANK_NAME = 'Removed';
