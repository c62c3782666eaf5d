import type { PastMove } from '../../../match/view.ts';
import type { Sound } from '../../alerts/sound.ts';

const MISS: Sound = {
  tones: [
    ['sine', 520, 160, 0.2],
    ['noise', 3200, 700, 0.4, 0.03],
  ],
};
const HIT: Sound = {
  tones: [
    ['noise', 1400, 120, 0.6],
    ['triangle', 170, 50, 0.45],
  ],
  vibration: [50],
};
const SINKING: Sound = {
  tones: [...HIT.tones, ['noise', 900, 60, 1.3, 0.15], ['sawtooth', 200, 45, 1.1, 0.2]],
  vibration: [70, 40, 180],
};

/** A volley sounds as its best shot. */
export function soundOf(past: PastMove): Sound | undefined {
  if (!('shots' in past)) return undefined;
  const results = past.shots.map(({ result }) => result);
  if (results.includes('sunk')) return SINKING;
  return results.includes('hit') ? HIT : MISS;
}
