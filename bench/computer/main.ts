// npm run bench:computer -- [part…] [--scale 0.1] [--seed TEXT]. docs/computer.md has the figures.
import { cpus } from 'node:os';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { expert } from './expert.ts';
import { bait, memory } from './memory.ts';
import type { Run } from './range.ts';
import { analysis, limits } from './speed.ts';
import { contest, fleets, hiding, russian, salvo } from './strength.ts';

const PARTS: Record<string, (run: Run) => void> = {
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
};

function readScale(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('Give a number above 0.');
  return Number(text);
}

new Command('bench:computer')
  .addArgument(new Argument('[part...]', 'all, unless named').choices(Object.keys(PARTS)))
  .option('--scale <factor>', 'multiplies the number of games', readScale, 1)
  .option('--seed <text>', 'decides every fleet and every move', 'manual')
  .action((parts: string[], { scale, seed }: { scale: number; seed: string }) => {
    console.log(`${cpus()[0]?.model}, Node ${process.version}, seed "${seed}", scale ${scale}.`);
    console.log('± is one standard error. A time is the lesser of clock time and CPU time.');
    const run: Run = { seed, scaled: (games) => Math.max(2, Math.round(games * scale)) };
    for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) PARTS[part]!(run);
  })
  .parse();
