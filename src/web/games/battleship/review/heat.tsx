import './heat.css';
import type { ReactNode } from 'react';
import { isAsGood, type Prospect } from '../../../../computer/battleship/reviewing/volleys.ts';
import { hundredths, percent } from '../../../../core/words.ts';
import { formatCell } from '../../../../games/battleship/cell.ts';
import type { Overlay } from '../board/board.tsx';

const LEVELS = [1, 2, 3, 4, 5];

export interface Heat {
  /** Likeliest first. */
  readonly prospects: readonly Prospect[];
  readonly exact: boolean;
  /** How many cells count as the best, ties aside: the size of a volley. */
  readonly picks: number;
}

/** The scale ends at the best chance on the board, so that small differences still show. */
export function heatOverlay({ prospects, exact, picks }: Heat): Overlay {
  const chances = new Map(prospects.map(({ cell, chance }) => [cell, chance]));
  return (cell) => {
    const chance = chances.get(formatCell(cell));
    if (chance === undefined) return undefined;
    const best = isAsGood(chance, prospects.slice(0, picks).at(-1)!.chance);
    const level = Math.ceil((LEVELS.length * chance) / prospects[0]!.chance);
    return {
      words: `${exact ? '' : 'about '}${percent(chance)}${best ? ', best' : ''}`,
      content: (
        <span className="heat" data-level={Math.min(level, LEVELS.length)} data-best={best}>
          <span>{hundredths(chance)}</span>
        </span>
      ),
    };
  };
}

export function HeatLegend({ heat: { prospects, exact } }: { readonly heat: Heat }): ReactNode {
  return (
    <ul className="key plain-list muted small" aria-label="Legend of the heat map">
      <li>
        {exact ? 'Chance of a ship' : 'Estimated chance'}: 0
        <span className="heat-scale">
          <span className="visually-hidden"> to </span>
          {LEVELS.map((level) => (
            <span key={level} className="swatch" data-level={level} />
          ))}
        </span>
        {percent(prospects[0]?.chance ?? 0)}
      </li>
      <li>
        <span className="swatch" data-level={LEVELS.length} data-best="true" /> Best
      </li>
    </ul>
  );
}
