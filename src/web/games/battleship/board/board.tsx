import './board.css';
import { type CSSProperties, type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import {
  allCells,
  type Cell,
  cellAt,
  columnOf,
  formatCell,
  rowOf,
  type Size,
} from '../../../../games/battleship/cell.ts';
import type { Labels } from '../../../../messages/labels.ts';
import { labellingFor } from '../../../labels/choice.ts';
import { list, t } from '../../../language/speaker.ts';
import { isDoubleTap } from '../../../ui/presses.ts';
import { type Drawing, describeCell } from './drawing.ts';
import { Sea } from './sea.tsx';

/** A finger on a cell narrower than this may have meant its neighbour. */
const FINGER_PIXELS = 44;

/** Something laid over each cell, such as a heat map, and the words that stand for it. */
export type Overlay = (
  cell: Cell,
) => { readonly content: ReactNode; readonly words?: string } | undefined;

export interface Press {
  /** A finger on a small cell, which may have meant its neighbour. */
  readonly unsure: boolean;
  /** The second of a double click or a double tap. */
  readonly doubled: boolean;
}

export interface BoardProps {
  readonly label: string;
  readonly size: Size;
  /** Those that the match fixes, if any. */
  readonly labels: Labels | undefined;
  readonly drawing: Drawing;
  readonly aimed?: readonly string[];
  readonly overlay?: Overlay | undefined;
  /** Without this the board can still be explored, and keeps the focus. */
  readonly onPick?: ((cell: Cell, press: Press) => void) | undefined;
  /** A right click, a long press or the menu key. */
  readonly onPencil?: ((cell: Cell) => void) | undefined;
  /** The cell under the mouse or the keyboard's focus, or none. */
  readonly onPoint?: (cell: Cell | undefined) => void;
}

const AXES = ['y', 'x'];

const count = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Draws a drawing and reports picks. It knows no rules. It is one tab stop, with arrow keys inside. */
export function Board(props: BoardProps): ReactNode {
  const { label, size, labels, drawing, aimed = [], overlay, onPick, onPencil, onPoint } = props;
  const labelling = labellingFor({ labels, rules: size });
  const [visited, setVisited] = useState(cellAt(size, 0, 0)!);
  const stop = cellAt(size, rowOf(visited), columnOf(visited)) ?? cellAt(size, 0, 0);
  const touched = useRef(false);

  function steer(event: KeyboardEvent<HTMLElement>, from: Cell): void {
    touched.current = false;
    const to = cellAfterKey(size, from, event.key);
    if (to === undefined) return;
    event.preventDefault();
    event.currentTarget.parentElement
      ?.querySelector<HTMLElement>(`[data-cell="${formatCell(to)}"]`)
      ?.focus();
  }

  function drawCell(cell: Cell): ReactNode {
    const name = formatCell(cell);
    const over = overlay?.(cell);
    const held = describeCell(drawing, name);
    const words = [
      labelling.name(cell),
      ...held,
      aimed.includes(name) && t('board.mark.aimed'),
      over?.words,
    ];
    return (
      <button
        key={cell}
        type="button"
        data-cell={name}
        data-held={held.length > 0 || undefined}
        data-marked={drawing.marks.has(name) || drawing.notes?.has(name) || undefined}
        tabIndex={cell === stop ? 0 : -1}
        aria-label={list(
          words.filter((word) => typeof word === 'string'),
          'conjunction',
          'narrow',
        )}
        aria-disabled={!onPick}
        onKeyDown={(event) => steer(event, cell)}
        onFocus={({ target }) => {
          setVisited(cell);
          if (target.matches(':focus-visible')) onPoint?.(cell);
        }}
        onBlur={() => onPoint?.(undefined)}
        onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onPoint?.(cell)}
        onPointerDown={({ pointerType }) => {
          touched.current = pointerType === 'touch';
        }}
        onContextMenu={(event) => {
          if (!onPencil) return;
          event.preventDefault();
          onPencil(cell);
        }}
        onClick={({ currentTarget, detail }) =>
          onPick?.(cell, {
            unsure: touched.current && currentTarget.offsetWidth < FINGER_PIXELS,
            doubled: touched.current ? isDoubleTap(currentTarget) : detail > 1,
          })
        }
      >
        {over && <span aria-hidden="true">{over.content}</span>}
      </button>
    );
  }

  return (
    <div
      className="board"
      dir="ltr"
      data-pairs={!labelling.lettered}
      style={{ '--rows': size.rows, '--columns': size.columns } as CSSProperties}
    >
      <div className="board-columns" aria-hidden="true">
        {count(size.columns).map((column) => (
          <span key={column}>{labelling.column(column)}</span>
        ))}
      </div>
      <div className="board-rows" aria-hidden="true">
        {count(size.rows).map((row) => (
          <span key={row}>{labelling.row(row)}</span>
        ))}
      </div>
      {!labelling.lettered && (
        <div className="board-axes" aria-hidden="true">
          {AXES.map((axis) => (
            <var key={axis}>{axis}</var>
          ))}
        </div>
      )}
      <div
        className="board-waters"
        data-active={onPick !== undefined}
        data-overlaid={overlay !== undefined}
      >
        <Sea size={size} drawing={drawing} aimed={aimed} />
        <div
          className="board-cells"
          role="toolbar"
          aria-roledescription={t('board.role')}
          aria-label={label}
          onPointerLeave={() => onPoint?.(undefined)}
        >
          {allCells(size).map(drawCell)}
        </div>
      </div>
    </div>
  );
}

function cellAfterKey(size: Size, from: Cell, key: string): Cell | undefined {
  const [row, column] = [rowOf(from), columnOf(from)];
  const targets: Record<string, [row: number, column: number]> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, size.columns - 1],
    PageUp: [0, column],
    PageDown: [size.rows - 1, column],
  };
  const target = targets[key];
  return target && (cellAt(size, ...target) ?? from);
}
