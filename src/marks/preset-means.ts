import type { PresetName } from '../games/catalog.ts';

/**
 * The mean score of each reference bot over 1,000 trials, the weakest first. Rules that are not
 * here are measured when they are needed. `npx tsx bench/league-bands.ts` prints this table.
 */
export const PRESET_MEANS: Partial<Record<PresetName, readonly number[]>> = {
};
