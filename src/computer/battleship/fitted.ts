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
    [7.17, 1.73, 2.78],
    [0.31, 0.61, 2.06],
    [0.66, 0.94, 0.87],
  ],
  [
    [6.09, 3.12, 1.41],
    [1.07, 1.53, 1.5],
    [0.99, 0.76, 0.89],
  ],
  [
    [3.8, 2.65, 2.15],
    [1.14, 1.09, 1.16],
    [0.8, 1, 0.84],
  ],
];
