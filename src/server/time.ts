let origin = Date.now() - performance.now();

/**
 * The server's time, in milliseconds since 1970. It is read from the monotonic clock, so the
 * difference between two readings is a true duration, whatever is done to the system's clock.
 */
export function now(): number {
  return Math.floor(origin + performance.now());
}

/** Moves the server's time forward, if it is behind, and says by how much. */
export function advanceTo(time: number): number {
  const leap = Math.max(0, time - now());
  origin += leap;
  return leap;
}
