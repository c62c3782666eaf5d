import { type ReactNode, useState } from 'react';
import type { BattleshipPuzzle } from '../../../../computer/puzzles.ts';
import { hundredths } from '../../../../core/words.ts';
import { columnOf, rowOf } from '../../../../games/battleship/cell.ts';
import { unnamedShip } from '../../../../games/battleship/rules.ts';
import { cellNamer } from '../../../labels/choice.ts';
import { LabelsChoice } from '../../../labels/field.tsx';
import { percent } from '../../../language/figures.ts';
import { list, t } from '../../../language/speaker.ts';
import type { PuzzleBoardProps } from '../../trainer.ts';
import type { Overlay } from '../board/board.tsx';
import { type DrawnShip, drawingOf } from '../board/drawing.ts';
import { CellPicker } from './cell-picker.tsx';
import { figuresOverlay } from './figures.tsx';

export function afloatShip(cells: readonly string[]): DrawnShip {
  return { name: unnamedShip(cells.length).name, cells, look: 'afloat' };
}

/** Each cell's shots to finish, or its layouts, or its chance where those are too many to list. */
function overlayOf({ plan, counts, layouts, total, answers }: BattleshipPuzzle): Overlay {
  return figuresOverlay((cell) => {
    const count = counts[rowOf(cell)]![columnOf(cell)]!;
    if (count === 0) return undefined;
    if (plan) {
      const shots = plan.shotsFrom[rowOf(cell)]![columnOf(cell)]!;
      return { text: String(shots), words: t('puzzles.figure.shots', { count: shots }) };
    }
    return layouts
      ? { text: String(count), words: t('puzzles.figure.layouts', { count }) }
      : { text: hundredths(count / total), words: percent(count / total) };
  }, answers.flat());
}

export function PuzzleBoard({
  puzzle,
  answer,
  onAnswer,
}: PuzzleBoardProps<BattleshipPuzzle>): ReactNode {
  const { rules, shots, layouts = [], answers } = puzzle;
  const isWholeShip = puzzle.kind === 'last-ship';
  const [at, setAt] = useState(isWholeShip ? 0 : -1);
  const layout = (answer && layouts[at]) ?? [];
  const known = drawingOf({ ships: null, shots });
  const ships = layout.map((cells) => {
    return [cells[0]!, cells.at(-1)!].map(cellNamer(puzzle)).join('–');
  });
  return (
    <>
      <CellPicker
        size={rules}
        drawing={{
          ...known,
          ships: [...known.ships, ...layout.map(afloatShip)],
          latest: undefined,
        }}
        overlay={answer && !isWholeShip ? overlayOf(puzzle) : undefined}
        count={answers[0]!.length}
        takesHits={isWholeShip}
        onAnswer={answer ? undefined : onAnswer}
      />
      {answer && layouts.length > 1 && (
        <div className="row">
          <button type="button" className="button" onClick={() => setAt((at + 1) % layouts.length)}>
            {t('puzzles.layoutButton')}
          </button>
          <p className="muted small" aria-live="polite">
            {at >= 0 &&
              t('puzzles.layoutOf', { number: at + 1, total: layouts.length, ships: list(ships) })}
          </p>
        </div>
      )}
      <LabelsChoice match={{}} />
    </>
  );
}
