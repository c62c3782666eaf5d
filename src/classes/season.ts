// An event gives 10 points for first place down to 1 for last, and a member's best half of the
// season's events count. So a missed week is simply one of those that do not.
import type { Class, ClassEvent } from './state.ts';

const MOST_POINTS = 10;

export interface Season {
  readonly number: number;
  /** The finished events that count. */
  readonly events: number;
  /** How many of each member's best events are added up. */
  readonly best: number;
  /** By a member's place in the class's list. Null if they have no result. */
  readonly points: readonly (number | null)[];
}

/** In even steps, rounded down, so that only first place has all. No place, or rank 0, has none. */
export function pointsFor(rank: number, placed: number): number {
  if (rank === 0) return 0;
  if (rank === 1) return MOST_POINTS;
  if (rank >= placed) return 1;
  return 1 + Math.floor(((MOST_POINTS - 1) * (placed - rank)) / (placed - 1));
}

/** Most entries of a class change no event, and so no season. */
const known = new WeakMap<readonly ClassEvent[], Season>();

export function seasonOf(group: Class, number = group.season): Season {
  const { events, members } = group;
  let season = known.get(events);
  if (season?.number !== number || season.points.length !== members.length) {
    season = addUp(group, number);
    known.set(events, season);
  }
  return season;
}

function addUp({ events, members }: Class, number: number): Season {
  const counted = events.filter(({ season, over, counts }) => season === number && over && counts);
  const best = Math.ceil(counted.length / 2);
  // How often each member scored each number of points, which saves sorting their results.
  const tallies = members.map((): number[] | undefined => undefined);
  for (const { entered, ranks, placed } of counted) {
    entered.forEach((member, index) => {
      tallies[member] ??= Array<number>(MOST_POINTS + 1).fill(0);
      tallies[member][pointsFor(ranks[index]!, placed)]!++;
    });
  }
  const points = tallies.map((tally) => (tally ? sumOfBest(tally, best) : null));
  return { number, events: counted.length, best, points };
}

function sumOfBest(tally: readonly number[], best: number): number {
  let sum = 0;
  for (let points = MOST_POINTS, left = best; points > 0; points--) {
    const taken = Math.min(left, tally[points]!);
    sum += taken * points;
    left -= taken;
  }
  return sum;
}

/** The fewest points of the upper half, which takes in all who tie with its last. */
export function upperHalfFrom(points: readonly (number | null)[]): number {
  const ranked = points.filter((each) => each !== null).sort((a, b) => b - a);
  return ranked[Math.ceil(ranked.length / 2) - 1] ?? 0;
}
