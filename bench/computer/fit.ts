// npx tsx bench/computer/fit.ts makes src/computer/battleship/fitted.ts again, in about two minutes.
// It is seeded, so the file changes only if the solver has. The hiding weights are fitted against
// `expert` as it stands, so after a change to the people's weights, run it twice.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { fitHiding } from './hiding.ts';
import { fitCellWeights } from './people.ts';

const FILE = fileURLToPath(new URL('../../src/computer/battleship/fitted.ts', import.meta.url));

const written = (table: unknown): string =>
  JSON.stringify(table, (_, value) => (typeof value === 'number' ? +value.toFixed(2) : value));

writeFileSync(
  FILE,
  `// Written by bench/computer/fit.ts, which makes it again. Do not edit.
import type { DistanceTable, HidingWeights } from './position.ts';

/**
 * A weight for each cell, by its distances from the edges. Ships drawn by the product of their cells'
 * weights cover each cell as often as the 59,708 fleets that visitors placed in cliambrown's online
 * game (github.com/cliambrown/battleship-data, MIT licence).
 */
export const PEOPLE: DistanceTable = ${written(fitCellWeights('allowed'))};

/** The same, for ships that never touch. The benchmark draws fleets by it. */
export const PEOPLE_APART: DistanceTable = ${written(fitCellWeights('never'))};

/** How \`expert\` draws its own fleet. */
export const HIDING: HidingWeights = ${written(fitHiding())};
`,
);
execFileSync('npx', ['biome', 'format', '--write', FILE]);
