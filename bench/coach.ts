// npm run bench:coach -- [part…] [--scale 0.1] [--seed TEXT]. docs/coach.md has the figures.
import { errors } from './coach/errors.ts';
import { levels, rules, shooters } from './coach/prices.ts';
import { puzzles } from './coach/puzzles.ts';
import { speed } from './coach/speed.ts';
import { runParts } from './computer/parts.ts';

runParts('bench:coach', { speed, puzzles, levels, shooters, rules, errors });
