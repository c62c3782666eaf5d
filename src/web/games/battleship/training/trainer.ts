import type { BattleshipPuzzle } from '../../../../computer/puzzles.ts';
import { cellNamed, columnOf, rowOf } from '../../../../games/battleship/cell.ts';
import { cellNamer } from '../../../labels/choice.ts';
import { percent } from '../../../language/figures.ts';
import { list, t } from '../../../language/speaker.ts';
import type { Trainer } from '../../trainer.ts';
import { PuzzleBoard } from './puzzle-board.tsx';

function valueAt(table: BattleshipPuzzle['counts'], name: string): number {
  const cell = cellNamed(name);
  return table[rowOf(cell)]![columnOf(cell)]!;
}

function ask({ kind, afloat, rules }: BattleshipPuzzle): string {
  return [
    t(`puzzles.ask.${kind}`),
    t('puzzles.afloat', { count: afloat.length, sizes: list(afloat.map(String)) }),
    ...(rules.fleet.length > 1 ? [t(`puzzles.touching.${rules.touching}`)] : []),
  ].join(' ');
}

function tellWrong(puzzle: BattleshipPuzzle, [given]: readonly string[]): string {
  const { kind, counts, total, plan } = puzzle;
  if (kind === 'last-ship') return t('puzzles.wrong.place');
  const [cell, count] = [cellNamer(puzzle)(given!), valueAt(counts, given!)];
  if (count === 0) return t('puzzles.wrong.empty', { cell });
  if (plan) return t('puzzles.wrong.slow', { cell, shots: valueAt(plan.shotsFrom, given!) });
  return t('puzzles.wrong.chance', { cell, chance: percent(count / total) });
}

function explain(puzzle: BattleshipPuzzle, [first]: readonly string[]): string {
  const { kind, answers, counts, total, layouts, plan } = puzzle;
  const named = answers.flat().map(cellNamer(puzzle));
  if (kind === 'last-ship') return t('puzzles.why.place', { cells: list(named) });
  const cells = list(named, 'disjunction');
  if (plan) {
    const shots = plan.worstCase.map(({ cell, hit }) =>
      t(hit ? 'game.shot.hit' : 'game.shot.miss', { cell: cellNamer(puzzle)(cell) }),
    );
    const line = list(shots, 'conjunction', 'narrow');
    return t('puzzles.why.plan', { cells, shots: plan.shots, line });
  }
  const count = valueAt(counts, first!);
  return layouts
    ? t('puzzles.why.layouts', { cells, count, total })
    : t('puzzles.why.chance', { cells, chance: percent(count / total) });
}

export const battleshipTrainer: Trainer<BattleshipPuzzle> = {
  kinds: ['last-ship', 'sure-hit', 'likeliest', 'fewest-shots'],
  Board: PuzzleBoard,
  ask,
  tellWrong,
  explain,
};
