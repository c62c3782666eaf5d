// npm run bench:computer -- [part…] [--scale 0.1] [--seed TEXT]. docs/computer.md has the figures.
import { expert } from './expert.ts';
import { bait, memory } from './memory.ts';
import { runParts } from './parts.ts';
import { analysis, limits } from './speed.ts';
import { contest, fleets, hiding, russian, salvo } from './strength.ts';

runParts('bench:computer', {
  expert,
  fleets,
  russian,
  salvo,
  memory,
  bait,
  hiding,
  contest,
  analysis,
  limits,
});
