// npx tsx bench/coach/fit.ts makes src/computer/battleship/reviewing/fitted-costs.ts again, in
// about six minutes. It is seeded, so the file changes only if `hard` or the shortfalls have.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gridAfter } from '../../src/computer/battleship/replay.ts';
import { Outlook } from '../../src/computer/battleship/reviewing/outlook.ts';
import { battleshipPresets } from '../../src/games/battleship/presets.ts';
import { withProgress } from '../computer/figures.ts';
import { leastSquares } from './least-squares.ts';
import { measureGame } from './measure.ts';

const FILE = fileURLToPath(
  new URL('../../src/computer/battleship/reviewing/fitted-costs.ts', import.meta.url),
);
const GAMES = 700;
const RIDGE = 1;

const rules = battleshipPresets.classic;
const shots = Array.from(withProgress('Measuring', GAMES), (game) =>
  measureGame(rules, 'fit', game),
).flat();
const costs = leastSquares(
  shots.map(({ before, cell }) => new Outlook(gridAfter(rules, before)).shortfalls(cell)),
  shots.map(({ costs: [first, second] }) => (first + second) / 2),
  RIDGE,
);

writeFileSync(
  FILE,
  `// Written by bench/coach/fit.ts, which makes it again. Do not edit.

/** In shots, for each of the \`shortfalls\` of outlook.ts. */
export const SHORTFALL_COSTS: readonly number[] = [${costs.map((cost) => +cost.toFixed(3))}];
`,
);
execFileSync('npx', ['biome', 'format', '--write', FILE]);
