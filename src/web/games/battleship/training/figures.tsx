import '../review/heat.css';
import { type Cell, formatCell } from '../../../../games/battleship/cell.ts';
import { list, t } from '../../../language/speaker.ts';
import type { Overlay } from '../board/board.tsx';

/** Writes a figure in each cell that has one, and rings the best. */
export function figuresOverlay(
  figureAt: (cell: Cell) => { readonly text: string; readonly words: string } | undefined,
  best: readonly string[] = [],
): Overlay {
  return (cell) => {
    const figure = figureAt(cell);
    if (!figure) return undefined;
    const isBest = best.includes(formatCell(cell));
    return {
      words: isBest
        ? list([figure.words, t('puzzles.answerMark')], 'conjunction', 'narrow')
        : figure.words,
      content: (
        <span className="heat" data-level={isBest ? 5 : 2} data-best={isBest}>
          <span>{figure.text}</span>
        </span>
      ),
    };
  };
}
