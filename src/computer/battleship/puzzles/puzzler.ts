import { cellNamed } from '../../../games/battleship/cell.ts';
import type { BattleshipTold } from '../../../games/battleship/view.ts';
import type { BattleshipTurn } from '../../../games/catalog.ts';
import type { Puzzler } from '../../puzzler.ts';
import { sizesOf } from '../counting/tally.ts';
import { gridAfter } from '../replay.ts';
import { type Chart, isTooLarge, readChart } from './chart.ts';
import { makeOnChart } from './make.ts';
import { type BattleshipPuzzle, LETTERS, solve } from './solve.ts';

const MAX_COUNTABLE = 500;

export const battleshipPuzzler: Puzzler<BattleshipPuzzle, BattleshipTurn, BattleshipTold> = {
  letters: LETTERS,
  make: makeOnChart,
  read(kind, fields) {
    const chart = readChart(fields);
    return typeof chart === 'string' ? chart : solve(kind, chart);
  },
  fromMistake(turn, moves) {
    const last = moves.at(-1)!;
    const chart = 'shots' in last && chartBefore(turn, moves);
    if (!chart || isTooLarge(chart)) return undefined;
    for (const kind of ['last-ship', 'sure-hit', 'likeliest'] as const) {
      const puzzle = solve(kind, chart);
      if (puzzle === 'puzzle-too-large') break;
      if (typeof puzzle === 'string') continue;
      // Nobody can count a whole open sea.
      if (puzzle.total > MAX_COUNTABLE && chart.hits.length === 0) break;
      return puzzle.answers.flat().some((cell) => last.move.fire.includes(cell))
        ? undefined
        : puzzle;
    }
    return undefined;
  },
};

/** Undefined where the shooter knew something that a chart cannot show. */
function chartBefore(
  { rules }: BattleshipTurn,
  moves: readonly BattleshipTold[],
): Chart | undefined {
  const { rows, columns, touching, directions, openBoards, sinks, onHit } = rules;
  const isPlain = String(directions) === 'horizontal,vertical' && sinks === 'all-cells';
  if (!isPlain || openBoards) return undefined;
  const { seat } = moves.at(-1)!;
  const shots = moves
    .slice(0, -1)
    .flatMap((move) => (move.seat === seat && 'shots' in move ? move.shots : []));
  const { geometry, afloat, wrecks, hits, doubts } = gridAfter(rules, shots);
  if (doubts.length > 0 || (onHit === 'name' && hits.length > 0)) return undefined;
  return {
    rows,
    columns,
    touching,
    afloat: sizesOf(geometry, afloat),
    wrecks: wrecks.map(({ cells }) => cells),
    hits,
    misses: shots.filter(({ result }) => result === 'miss').map(({ cell }) => cellNamed(cell)),
  };
}
