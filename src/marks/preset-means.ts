import type { PresetName } from '../games/catalog.ts';

/**
 * The mean score of each reference bot over 1,000 trials, the weakest first. Rules that are not
 * here are measured when they are needed. `npx tsx bench/league-bands.ts` prints this table.
 */
export const PRESET_MEANS: Partial<Record<PresetName, readonly number[]>> = {
  classic: [95.4, 60.6, 49.4, 44.4],
  contest: [95.4, 60.6, 49.4, 44.4],
  tabletop: [95.4, 60.2, 49.4, 44.1],
  quick: [45, 28.1, 24, 21.3],
  salvo: [95.4, 65.5, 57.1, 49.9],
  russian: [96.2, 87.2, 59.3, 56],
  german: [97.7, 78.1, 52.7, 49.5],
  parallax: [15.8, 15.8, 14.3, 4],
  kayles: [0.033, 0.295, 0.837, 1],
  misere: [0.04, 0.367, 0.848, 1],
};
