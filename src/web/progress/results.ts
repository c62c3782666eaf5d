// What a player's finished games add up to.
import type { Progress } from '../../classes/kept.ts';
import type { GameName, PresetName } from '../../games/catalog.ts';
import { LEVELS, type Level } from '../../match/log.ts';
import { unionOf } from './union.ts';

/** How one game ended for the player. */
export interface GameResult {
  readonly id: string;
  /** When it was noted. Results from before 1.2.0 do not say. */
  readonly at?: number | undefined;
  readonly game: GameName;
  readonly won: boolean;
  /** Of the computer, if that was the opponent. */
  readonly level?: Level | undefined;
  /** It had a hint, or a move taken back, and so has no score and no shots lost. */
  readonly aided?: true | undefined;
  readonly score?: number | undefined;
  /** The shots lost. Null if the coach has seen the game, and has no figure for it. */
  readonly lost?: number | null | undefined;
  /** None for house rules. Scores are compared only if the game, the preset and the scale agree. */
  readonly preset?: PresetName | undefined;
  readonly scale?: readonly number[] | undefined;
}

type Results = readonly GameResult[];

export const MOST_RESULTS = 2000;
const GAMES_AVERAGED = 10;
export const WINS_FOR_NEXT_LEVEL = 3;

/** The first ending counts, and help that either device saw counts too. */
export function mergeResults(mine: Results, theirs: Results): Results {
  return unionOf(mine, theirs, (one, other): GameResult => {
    const [first, later] = (one.at ?? 0) <= (other.at ?? 0) ? [one, other] : [other, one];
    if (first.aided || later.aided) return { ...first, aided: true, score: undefined, lost: null };
    return first.lost === undefined ? { ...first, lost: later.lost } : first;
  }).slice(-MOST_RESULTS);
}

/** Its shots lost are the mean of the latest ten games that have a figure. */
export function progressOf(results: Results): Progress {
  const figures = results.flatMap(({ lost }) => lost ?? []);
  const latest = figures.slice(-GAMES_AVERAGED);
  const levels = LEVELS.flatMap((level) => {
    const played = results.filter((result) => result.level === level);
    const won = played.filter(({ won }) => won).length;
    return played.length > 0 ? { level, won, lost: played.length - won } : [];
  });
  const shotsLost = latest.length > 0 ? latest.reduce((a, b) => a + b) / latest.length : null;
  return { reviewed: figures.length, shotsLost, levels };
}

/** The level above the highest that was played, once that has been beaten a few times without help. */
export function nextLevel(results: Results, game: GameName): Level | undefined {
  const played = results.filter((result) => result.game === game);
  const levels = new Set(played.map(({ level }) => level));
  const rank = LEVELS.findLastIndex((level) => levels.has(level));
  const wins = played.filter(({ level, won, aided }) => level === LEVELS[rank] && won && !aided);
  return rank >= 0 && wins.length >= WINS_FOR_NEXT_LEVEL ? LEVELS[rank + 1] : undefined;
}
