import { type ReactNode, useState } from 'react';
import { refuseInApp } from '../../../../core/result.ts';
import { formatCell, type Size } from '../../../../games/battleship/cell.ts';
import { cellNamer, labellingFor } from '../../../labels/choice.ts';
import { readTypedCells } from '../../../labels/typing.ts';
import { t } from '../../../language/speaker.ts';
import { tellFailure } from '../../../server/tell-failure.ts';
import { Alert } from '../../../ui/notice.tsx';
import { TypedMove } from '../../../ui/typed-move.tsx';
import { Board, type Overlay } from '../board/board.tsx';
import type { Drawing } from '../board/drawing.ts';

interface Props {
  readonly size: Size;
  readonly drawing: Drawing;
  readonly overlay?: Overlay | undefined;
  /** How many cells make an answer. */
  readonly count: number;
  /** Whether a cell that was shot can be part of one. */
  readonly takesHits?: boolean;
  /** Without this the board is only to look at. */
  readonly onAnswer: ((cells: readonly string[]) => void) | undefined;
}

/** A board on which cells are picked or typed, and then handed in together. */
export function CellPicker({
  size,
  drawing,
  overlay,
  count,
  takesHits,
  onAnswer,
}: Props): ReactNode {
  const [picked, setPicked] = useState<readonly string[]>([]);
  const [refusal, setRefusal] = useState<{ tell(): string }>();
  const nameCell = (cell: string): string => cellNamer({ rules: size })(cell);

  function refuse(tell: () => string): false {
    setRefusal({ tell });
    return false;
  }

  function areOpen(cells: readonly string[]): boolean {
    const cell = cells.find(
      (each) => drawing.marks.has(each) && !(takesHits && drawing.marks.get(each) === 'hit'),
    );
    setRefusal(undefined);
    return !cell || refuse(() => tellFailure(refuseInApp('already-shot', { cell }), nameCell));
  }

  function pick(cell: string): void {
    if (!areOpen([cell])) return;
    const isDropped = count > 1 && picked.includes(cell);
    setPicked(isDropped ? picked.filter((each) => each !== cell) : [...picked, cell].slice(-count));
  }

  function submit(text: string): boolean {
    const typed = text && readTypedCells(text, size, labellingFor({ rules: size }));
    if (typed && !typed.ok) return refuse(() => tellFailure(typed, nameCell));
    const cells = typed ? [...new Set(typed.value.map(formatCell))] : picked;
    if (cells.length !== count) return refuse(() => t('puzzles.chooseCells', { count }));
    if (!areOpen(cells)) return false;
    setPicked([]);
    onAnswer?.(cells);
    return true;
  }

  return (
    <>
      <Board
        label={t('puzzles.boardLabel')}
        size={size}
        labels={undefined}
        drawing={drawing}
        overlay={overlay}
        aimed={onAnswer ? picked : []}
        onPick={onAnswer && ((cell) => pick(formatCell(cell)))}
      />
      {onAnswer && (
        <>
          <TypedMove
            label={t('puzzles.answerLabel')}
            placeholder={picked.map(nameCell).join(' ') || t('puzzles.answerLabel')}
            action={t('puzzles.checkButton')}
            onSubmit={submit}
          />
          <Alert>{refusal?.tell()}</Alert>
        </>
      )}
    </>
  );
}
