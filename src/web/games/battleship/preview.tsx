import { type ReactNode, useMemo } from 'react';
import { seeded } from '../../../core/random.ts';
import { formatCell } from '../../../games/battleship/cell.ts';
import { randomLayout } from '../../../games/battleship/layouts.ts';
import type { BattleshipRules } from '../../../games/battleship/rules.ts';
import { drawingOf } from './board/drawing.ts';
import { Sea } from './board/sea.tsx';

/** A fleet that these rules allow. */
export default function SampleFleet({ rules }: { readonly rules: BattleshipRules }): ReactNode {
  const ships = useMemo(
    () =>
      randomLayout(rules, seeded('sample')).map((cells, slot) => ({
        name: rules.fleet[slot]!.name,
        cells: cells.map(formatCell),
      })),
    [rules],
  );
  return (
    <div
      style={{ width: `min(100%, ${(14 * rules.columns) / rules.rows}rem)`, marginInline: 'auto' }}
    >
      <Sea size={rules} drawing={drawingOf({ ships, shots: [] })} />
    </div>
  );
}
