import type { MatchView } from '../../match/view.ts';

export const HURRY_MS = 10_000;

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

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
  return clock !== null && clock.secondsPerMove >= HOUR;
}

/** "4:05", "3 h 20 min" or "2 d 7 h". */
export function formatTimeLeft(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const whole = (unit: number, within: number = Number.POSITIVE_INFINITY): number =>
    Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return `${whole(DAY)} d ${whole(HOUR, DAY)} h`;
  if (seconds >= HOUR) return `${whole(HOUR)} h ${whole(MINUTE, HOUR)} min`;
  return `${whole(MINUTE)}:${String(seconds % MINUTE).padStart(2, '0')}`;
}
