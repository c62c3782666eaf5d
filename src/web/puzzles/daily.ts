// A day is the player's own, such as 2027-01-31, so a new puzzle comes at their midnight.
import { type Attempts, outcomeOf } from '../progress/attempts.ts';

const MINUTE = 60 * 1000;
const DAY = 24 * 60 * MINUTE;

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function today(): string {
  const now = new Date();
  return dayAt(now.getTime() - now.getTimezoneOffset() * MINUTE);
}

export function dailyId(day: string): string {
  return `day.${day}`;
}

/** The days in a row whose puzzles were solved. A day that is still open breaks nothing. */
export function streakOn(all: Attempts, day: string): number {
  const solved = new Set(all.flatMap(({ id, outcome }) => (outcome === 'solved' ? id : [])));
  const last = Date.parse(day) - (outcomeOf(all, dailyId(day)) ? 0 : DAY);
  let streak = 0;
  while (solved.has(dailyId(dayAt(last - streak * DAY)))) streak++;
  return streak;
}
