import { type DOMAttributes, type PointerEvent, useRef, useState } from 'react';
import {
  type Cell,
  cellAt,
  cellNamed,
  columnOf,
  rowOf,
  type Size,
} from '../../../../games/battleship/cell.ts';
import { SLOP_PIXELS, useNoFling } from '../../../ui/use-no-fling.ts';
import { type Placement, slotAt, stepOf } from './draft.ts';
import type { Drafting } from './use-draft.ts';

interface Grip {
  readonly slot: number;
  /** How many cells from the ship's start it was taken. */
  readonly along: number;
  readonly x: number;
  readonly y: number;
}

function cellOf(element: Element | null): Cell | undefined {
  const name = element?.closest<HTMLElement>('[data-cell]')?.dataset.cell;
  return name === undefined ? undefined : cellNamed(name);
}

/**
 * Dragging by mouse, pen or finger, from a cell or from anything with a `data-slot`. Returns where
 * the ship in hand would lie, and the handlers for an element that holds both.
 */
export function useDrag(
  size: Size,
  { draft, step: usualStep, drop }: Drafting,
): [Placement | undefined, DOMAttributes<HTMLElement>] {
  const grip = useRef<Grip>(undefined);
  const moved = useRef(false);
  const [placement, setPlacement] = useState<Placement>();
  useNoFling(() => grip.current !== undefined && moved.current);

  function take({ target, clientX: x, clientY: y }: PointerEvent): void {
    const cell = cellOf(target as Element);
    const docked = (target as Element).closest<HTMLElement>('[data-slot]')?.dataset.slot;
    const slot = cell === undefined ? docked && Number(docked) : slotAt(draft, cell);
    moved.current = false;
    if (typeof slot !== 'number') return;
    grip.current = { slot, along: cell === undefined ? 0 : draft[slot]!.indexOf(cell), x, y };
  }

  function placementUnder({ clientX, clientY }: PointerEvent): Placement | undefined {
    const cell = cellOf(document.elementFromPoint(clientX, clientY));
    if (!grip.current || cell === undefined) return undefined;
    const { slot, along } = grip.current;
    const step = stepOf(draft[slot]) ?? usualStep;
    // A ship that would stick out at the top or the side is pushed back on.
    let start: Cell | undefined;
    for (let back = along; start === undefined; back--) {
      start = cellAt(size, rowOf(cell) - back * step[0], columnOf(cell) - back * step[1]);
    }
    return { slot, start, step };
  }

  function letGo(): void {
    grip.current = undefined;
    setPlacement(undefined);
  }

  return [
    placement,
    {
      onPointerDown: take,
      onPointerMove(event) {
        if (!grip.current) return;
        const distance = Math.hypot(event.clientX - grip.current.x, event.clientY - grip.current.y);
        moved.current ||= distance > SLOP_PIXELS;
        if (moved.current) setPlacement(placementUnder(event));
      },
      onPointerUp(event) {
        const last = moved.current && placementUnder(event);
        if (last) drop(last);
        letGo();
      },
      onPointerCancel: letGo,
      onPointerLeave: letGo,
      onClickCapture(event) {
        // The click that ends a drag is not a tap. A keyboard's click has no count.
        if (moved.current && event.detail > 0) event.stopPropagation();
      },
    },
  ];
}
