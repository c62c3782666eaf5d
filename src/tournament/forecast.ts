// What an organiser wants to know before committing a room to an event.
import type { KaylesTurn, Variant } from '../games/catalog.ts';
import { rowOf } from '../games/kayles/row.ts';
import { swissRounds } from './formats/swiss.ts';
import type { Settings } from './log.ts';

// Assumptions about people, not measurements.
const SECONDS_PER_MOVE = 4;
const SECONDS_TO_PLACE = 45;
const SECONDS_BETWEEN_GAMES = 20;
const SHARE_OF_WATER_SHOT = 0.4;
const PINS_PER_MOVE = 1.5;
/** A round lasts as long as its slowest game. */
const SLOWEST_GAME = 1.3;
/** People who would dawdle use about this much of their clock. */
const SHARE_OF_CLOCK_USED = 1 / 3;

const CLOCKS = [60, 45, 30, 20, 15, 10];

export type Outline = Pick<Settings, 'variant' | 'format' | 'bestOf' | 'pace'> &
  Partial<Pick<Settings, 'rounds'>> & { readonly entrants: number };

export interface Estimate {
  /** How many pairings are played in all, and how many of them must follow one another. */
  readonly pairings: number;
  readonly stages: number;
  readonly minutes: number;
}

/** A rough guide to how long people take. */
export function estimateLength(outline: Outline, secondsPerMove = SECONDS_PER_MOVE): Estimate {
  const { variant, bestOf, pace } = outline;
  const [pairings, rounds] = sizeOf(outline);
  const stages = pace === 'manual' ? pairings : rounds;
  const placing = variant.game === 'battleship' ? SECONDS_TO_PLACE : 0;
  const game = SECONDS_BETWEEN_GAMES + placing + movesIn(variant) * secondsPerMove;
  const fewestGames = (bestOf + 1) / 2;
  const games = stages === pairings ? (fewestGames + bestOf) / 2 : bestOf * SLOWEST_GAME;
  return { pairings, stages, minutes: Math.ceil((stages * games * game) / 60) };
}

/** The most generous seconds a move with which slow players still finish in time, or the least. */
export function proposeClock(outline: Outline, minutes = 45): number {
  const fits = (clock: number): boolean =>
    estimateLength(outline, clock * SHARE_OF_CLOCK_USED).minutes <= minutes;
  return CLOCKS.find(fits) ?? CLOCKS.at(-1)!;
}

function sizeOf({ format, entrants, rounds }: Outline): [pairings: number, rounds: number] {
  if (entrants < 2) return [0, 0];
  const depth = Math.ceil(Math.log2(entrants));
  switch (format) {
    case 'single-elimination':
      return [entrants - 1, depth];
    case 'double-elimination':
      return [2 * entrants - 1, Math.min(2 * entrants - 1, 2 * depth + 1)];
    case 'round-robin':
      return [(entrants * (entrants - 1)) / 2, entrants - 1 + (entrants % 2)];
    case 'swiss': {
      const played = swissRounds(entrants, rounds ?? null);
      return [played * Math.floor(entrants / 2), played];
    }
  }
}

/** By both players together. A volley takes about as long as half as many single shots. */
function movesIn({ game, rules }: Variant): number {
  if (game === 'kayles') return (rules.pins - rules.down.length) / PINS_PER_MOVE;
  const shipCells = rules.fleet.reduce((cells, { size }) => cells + size, 0);
  const hits = rules.sinks === 'first-hit' ? rules.fleet.length : shipCells;
  const water = rules.rows * rules.columns - shipCells;
  const shots = hits + (rules.openBoards ? 0 : water * SHARE_OF_WATER_SHOT);
  return rules.shots === 1 ? 2 * shots : shots;
}

/**
 * Whether whoever starts wins with best play. `analyse` is the computer's. On random broken rows
 * it depends on the row, so the answer is no.
 */
export function starterCanForceWin(
  { variant, brokenRows }: Pick<Settings, 'variant' | 'brokenRows'>,
  analyse: (turn: KaylesTurn) => { readonly winning: boolean | null },
): boolean {
  // With both fleets in sight, neither player need ever miss, and the starter is a shot ahead.
  if (variant.game === 'battleship') return variant.rules.openBoards;
  if (brokenRows) return false;
  const row = rowOf(variant.rules.pins, variant.rules.down);
  return analyse({ ...variant, you: 0, view: { row } }).winning === true;
}
