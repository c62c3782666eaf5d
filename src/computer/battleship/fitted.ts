import type { DistanceTable, HidingWeights } from './position.ts';

export const PEOPLE: DistanceTable = [
  [2.18, 1.31, 1.17, 1.1, 1.18],
  [1.31, 1.23, 1.13, 1.14, 1.05],
  [1.17, 1.13, 1.07, 1.02, 0.98],
  [1.1, 1.14, 1.02, 0.99, 0.97],
  [1.18, 1.05, 0.98, 0.97, 1],
];
export const PEOPLE_APART: DistanceTable = [
  [1.73, 1.11, 1.02, 0.98, 1.06],
  [1.11, 1.16, 1.08, 1.13, 1.08],
  [1.02, 1.08, 1.04, 0.98, 0.98],
  [0.98, 1.13, 0.98, 0.97, 0.96],
  [1.06, 1.08, 0.98, 0.96, 1],
];
export const HIDING: HidingWeights = [
  [[3], [1]],
  [[2], [1]],
  [[2], [1]],
];
