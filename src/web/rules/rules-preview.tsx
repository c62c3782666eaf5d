import { type ReactNode, useMemo } from 'react';
import { seeded } from '../../core/random.ts';
import { formatCell } from '../../games/battleship/cell.ts';
import { randomLayout } from '../../games/battleship/layouts.ts';
import type { BattleshipRules } from '../../games/battleship/rules.ts';
import type { Variant } from '../../games/catalog.ts';
import { rowOf } from '../../games/kayles/row.ts';
import { chartOf } from '../board/chart.ts';
import { PinRow } from '../board/pin.tsx';
import { Sea } from '../board/sea.tsx';

const MOST_PINS_SHOWN = 16;

/** A picture of how a game under these rules might begin. */
export function RulesPreview({ variant }: { readonly variant: Variant }): ReactNode {
  if (variant.game === 'battleship') return <SampleFleet rules={variant.rules} />;
  const { pins, down } = variant.rules;
  return <PinRow row={rowOf(pins, down).slice(0, MOST_PINS_SHOWN)} />;
}

function SampleFleet({ rules }: { readonly rules: BattleshipRules }): ReactNode {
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
      <Sea size={rules} chart={chartOf({ ships, shots: [] })} />
    </div>
  );
}
