import type { MatchView } from '../../match/view.ts';

export const HURRY_MS = 10_000;

const SLOW_SECONDS = 3600;

/** What the seat to move has left: of a tournament's wait for a first move, or of the clock. */
export function timeLeftIn({
  clock,
  tournament,
}: MatchView): { ms: number; running: boolean } | undefined {
  const ms = tournament?.noShowMs ?? clock?.remainingMs;
  if (ms === undefined) return undefined;
  return { ms, running: !tournament?.paused && (clock?.running ?? true) };
}

/** Nobody waits at the screen for a move in such a game. */
export function isSlow({ clock }: MatchView): boolean {
  return clock !== null && clock.secondsPerMove >= SLOW_SECONDS;
}
