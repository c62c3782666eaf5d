import { useMemo, useState } from 'react';
import type { Seat } from '../../../core/seat.ts';
import { parseCell } from '../../../games/battleship/cell.ts';
import { pencilMarks } from '../../storage/pencil-marks.ts';
import { Stored, useStored } from '../../storage/stored.ts';
import type { MatchOf } from '../game-screens.ts';
import type { Note } from './board/drawing.ts';
import { ruledOutCells } from './ruled-out.ts';

export const rulingOut = new Stored('rule-out', true);

export interface Notes {
  readonly byCell: ReadonlyMap<string, Note>;
  /** While this is on, a press on a cell pencils it and fires nothing. */
  readonly pencilling: boolean;
  setPencilling(on: boolean): void;
  /** Pencils a cell, or rubs it out. */
  pencil(cell: string): void;
}

/** What a shooter has noted about the waters of `target`, and what the rules note for them. */
export function useNotes({ id, rules, view }: MatchOf<'battleship'>, target: Seat): Notes {
  const stored = useMemo(() => pencilMarks(id, target), [id, target]);
  // Marks may have come in a link that was cut short.
  const pencilled = useStored(stored).filter((cell) => parseCell(cell, rules).ok);
  const automatic = useStored(rulingOut);
  const { shots } = view.boards[target];
  const ruledOut = useMemo(
    () => (automatic ? [...ruledOutCells(rules, shots)] : []),
    [automatic, rules, shots],
  );
  const [pencilling, setPencilling] = useState(false);
  return {
    byCell: new Map<string, Note>([
      ...pencilled.map((cell) => [cell, 'pencilled'] as const),
      ...ruledOut.map((cell) => [cell, 'ruled-out'] as const),
    ]),
    pencilling,
    setPencilling,
    pencil: (cell) =>
      stored.set(
        pencilled.includes(cell) ? pencilled.filter((each) => each !== cell) : [...pencilled, cell],
      ),
  };
}
