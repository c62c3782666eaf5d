// Written by bench/computer/fit.ts, which makes it again. Do not edit.
import type { DistanceTable, HidingWeights } from './position.ts';

/**
 * A weight for each cell, by its distances from the edges. Ships drawn by the product of their cells'
 * weights cover each cell as often as the 59,708 fleets that visitors placed in cliambrown's online
 * game (github.com/cliambrown/battleship-data, MIT licence).
 */
export const PEOPLE: DistanceTable = [
  [2.18, 1.31, 1.17, 1.1, 1.18],
  [1.31, 1.23, 1.13, 1.14, 1.05],
  [1.17, 1.13, 1.07, 1.02, 0.98],
  [1.1, 1.14, 1.02, 0.99, 0.97],
  [1.18, 1.05, 0.98, 0.97, 1],
];

/** The same, for ships that never touch. The benchmark draws fleets by it. */
export const PEOPLE_APART: DistanceTable = [
  [1.73, 1.11, 1.02, 0.98, 1.06],
  [1.11, 1.16, 1.08, 1.13, 1.08],
  [1.02, 1.08, 1.04, 0.98, 0.98],
  [0.98, 1.13, 0.98, 0.97, 0.96],
  [1.06, 1.08, 0.98, 0.96, 1],
];

/** How `expert` draws its own fleet. */
export const HIDING: HidingWeights = [
  [
    [7.39, 1.69, 2.63],
    [0.27, 0.58, 1.82],
    [0.69, 1.1, 0.9],
  ],
  [
    [6.96, 2.81, 1.51],
    [1.27, 1.78, 1.41],
    [0.85, 0.81, 0.83],
  ],
  [
    [4.09, 2.44, 1.99],
    [1.34, 1.28, 1.09],
    [0.76, 0.95, 0.91],
  ],
];
