// What an organiser wants to know before committing a room to an event.
import { games, openingTurn, type Turn } from '../games/catalog.ts';
import { formats } from './formats/catalog.ts';
import type { Extent, Size } from './formats/format.ts';
import { MIN_ENTRANTS } from './limits.ts';
import type { Settings } from './log.ts';

// Assumptions about people, not measurements.
const SECONDS_PER_MOVE = 4;
const SECONDS_BETWEEN_GAMES = 20;
/** A round lasts as long as its slowest game. */
const SLOWEST_GAME = 1.3;
/** People who would dawdle use about this much of their clock. */
const SHARE_OF_CLOCK_USED = 1 / 3;
/** With fewer games each before the bell, a table says little. */
const GAMES_BEFORE_BELL = 4;

const CLOCKS = [60, 45, 30, 20, 15, 10];

export type Outline = Pick<Settings, 'variant' | 'format' | 'bestOf' | 'pace'> & Extent;

export interface Estimate extends Size {
  readonly minutes: number;
}

/** A rough guide to how long people take. */
export function estimateLength(outline: Outline, secondsPerMove = SECONDS_PER_MOVE): Estimate {
  const { variant, format, bestOf, pace, durationSeconds } = outline;
  if (outline.entrants < MIN_ENTRANTS) return { pairings: 0, stages: 0, minutes: 0 };
  const { moves, secondsToPlace = 0 } = games[variant.game].estimates;
  const game = SECONDS_BETWEEN_GAMES + secondsToPlace + moves(variant.rules) * secondsPerMove;
  const size = formats[format].size(outline, game);
  const stages = pace === 'manual' ? size.pairings : size.stages;
  const fewestGames = (bestOf + 1) / 2;
  const series = stages === size.pairings ? (fewestGames + bestOf) / 2 : bestOf * SLOWEST_GAME;
  return { ...size, stages, minutes: Math.ceil((durationSeconds ?? stages * series * game) / 60) };
}

/** The most generous seconds a move with which slow players still finish in time, or the least. */
export function proposeClock(outline: Outline, minutes = 45): number {
  const fits = (clock: number): boolean => {
    const slow = estimateLength(outline, clock * SHARE_OF_CLOCK_USED);
    return outline.durationSeconds ? slow.stages >= GAMES_BEFORE_BELL : slow.minutes <= minutes;
  };
  return CLOCKS.find(fits) ?? CLOCKS.at(-1)!;
}

/**
 * Whether whoever starts wins with best play. `analyse` is the computer's. On random broken rows
 * it depends on the row, so the answer is no.
 */
export function starterCanForceWin(
  { variant, brokenRows }: Pick<Settings, 'variant' | 'brokenRows'>,
  analyse: (turn: Turn) => object,
): boolean {
  if (brokenRows) return false;
  const { starterWins } = games[variant.game].estimates;
  if (starterWins) return starterWins(variant.rules);
  const analysis = analyse(openingTurn(variant));
  return 'winning' in analysis && analysis.winning === true;
}
