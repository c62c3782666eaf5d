import { cpus } from 'node:os';
import { Argument, Command, InvalidArgumentError } from 'commander';
import type { Run } from './range.ts';

function readScale(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('Give a number above 0.');
  return Number(text);
}

/** Runs the parts that the command line names. */
export function runParts(name: string, all: Record<string, (run: Run) => void>): void {
  new Command(name)
    .addArgument(new Argument('[part...]', 'all, unless named').choices(Object.keys(all)))
    .option('--scale <factor>', 'multiplies the number of games', readScale, 1)
    .option('--seed <text>', 'decides every fleet and every move', 'manual')
    .action((parts: string[], { scale, seed }: { scale: number; seed: string }) => {
      console.log(`${cpus()[0]?.model}, Node ${process.version}, seed "${seed}", scale ${scale}.`);
      console.log('± is one standard error. A time is the lesser of clock time and CPU time.');
      const run: Run = { seed, scaled: (games) => Math.max(2, Math.round(games * scale)) };
      for (const part of parts.length > 0 ? parts : Object.keys(all)) all[part]!(run);
    })
    .parse();
}
