import { other, SEATS, type Seat } from '../core/seat.ts';
import type { Ending, Setup } from './log.ts';
import { gameOf, hasArrived, hasMoved, type Match, statusOf } from './match.ts';

const PLACING_FACTOR = 4;
const ABANDONED: Ending = { winner: null, reason: 'abandoned' };

/** A span of time in which a server kept people waiting. */
export interface Delay {
  readonly from: number;
  readonly to: number;
  /** The match or tournament that waited, if the others did not. */
  readonly log?: string;
}

export interface Moment {
  readonly now: number;
  /** When the servers last came back from downtime. Clocks that ran then began again. */
  readonly restartedAt: number;
  /** Charged to nobody. They are in order of their ends, and may overlap. */
  readonly delays?: readonly Delay[];
}

export interface Clock {
  /** Seats that owe a move at once, as when placing, share a clock. */
  readonly seats: readonly Seat[];
  readonly spentMs: number;
  readonly remainingMs: number;
  /** True while the limit is a tournament's wait for a first move. */
  readonly noShow: boolean;
}

/** The clock that is running or paused, if there is one. */
export function clockOf(match: Match, moment: Moment): Clock | undefined {
  const { secondsPerMove, tournament } = match.setup;
  if (secondsPerMove === null && tournament === null) return undefined;
  const status = statusOf(match);
  if (status.state !== 'playing') return undefined;
  const seats = status.toMove.filter((seat) => !match.players[seat].computer);
  if (seats.length === 0) return undefined;

  const placing = gameOf(match).placing?.isUnderWay(match.state) ?? false;
  const noShow = tournament !== null && !hasMoved(match, seats[0]!);
  const seconds = noShow
    ? tournament.noShowSeconds
    : secondsPerMove && secondsPerMove * (placing ? PLACING_FACTOR : 1);
  if (seconds === null) return undefined;
  const spentMs = Math.max(0, timeSpent(match, placing, moment));
  return { seats, spentMs, remainingMs: Math.max(0, Math.round(seconds * 1000 - spentMs)), noShow };
}

function timeSpent({ log, setup }: Match, placing: boolean, moment: Moment): number {
  const { restartedAt } = moment;
  const since = (at: number): number => timeSince(Math.max(at, restartedAt), setup, moment);
  let resumedAt: number | undefined;
  for (let index = log.length - 1; index >= 0; index--) {
    const entry = log.at(index)!;
    if (entry.type === 'resume') resumedAt = entry.at;
    if (entry.type === 'pause') {
      if (resumedAt === undefined) return entry.spentMs;
      return since(resumedAt) + (resumedAt < restartedAt ? 0 : entry.spentMs);
    }
    // One seat's placing leaves the other's clock running, except where rewinding is allowed:
    // there the seats may share a screen, and place in turn.
    const moved = entry.type === 'move' && (!placing || setup.rewind);
    if (moved || entry.type === 'join' || entry.type === 'rewind') return since(entry.at);
  }
  return since(setup.at);
}

function timeSince(start: number, { id, tournament }: Setup, { now, delays = [] }: Moment): number {
  let time = now - start;
  // Going back from the present, so that no moment is taken off twice.
  let reached = now;
  for (let index = delays.length - 1; index >= 0 && delays[index]!.to > start; index--) {
    const { from, to, log = id } = delays[index]!;
    if (log !== id && log !== tournament?.id) continue;
    const begin = Math.max(from, start);
    time -= Math.max(0, Math.min(to, reached) - begin);
    reached = Math.min(reached, begin);
  }
  return time;
}

/** How the match ends, if time has run out. */
export function timeoutOf(match: Match, moment: Moment): Ending | undefined {
  const clock = clockOf(match, moment);
  if (!clock || match.paused || clock.remainingMs > 0) return undefined;
  const [late, alsoLate] = clock.seats;
  if (!clock.noShow)
    return alsoLate === undefined ? { winner: other(late!), reason: 'timeout' } : ABANDONED;
  // Whoever has opened the game is present, even if their own first move is still to come.
  const present = SEATS.filter((seat) => hasArrived(match, seat));
  const [winner] =
    present.length === 1 ? present : present.filter((seat) => !clock.seats.includes(seat));
  return winner === undefined ? ABANDONED : { winner, reason: 'timeout' };
}
