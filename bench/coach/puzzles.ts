import { DIFFICULTIES, makePuzzle, PUZZLE_KINDS } from '../../src/computer/puzzles.ts';
import { formatMs, printTable, Sample, timed } from '../computer/figures.ts';
import type { Run } from '../computer/range.ts';

export function puzzles(run: Run): void {
  const rows = PUZZLE_KINDS.map((kind) => [
    kind,
    ...DIFFICULTIES.map((difficulty) => {
      const times = new Sample();
      for (let seed = 0; seed < run.scaled(100); seed++) {
        timed(
          () => makePuzzle(kind, difficulty, `${run.seed} ${seed}`),
          (ms) => times.add(ms),
        );
      }
      return `${formatMs(times.mean)}, ${formatMs(times.max)}`;
    }),
  ]);
  printTable('Making a puzzle: mean and worst ms', ['Kind', ...DIFFICULTIES], rows);
}
