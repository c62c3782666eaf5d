import './heat.css';
import type { ReactNode } from 'react';
import { isAsGood, type Prospect } from '../../../../computer/battleship/reviewing/volleys.ts';
import { hundredths } from '../../../../core/words.ts';
import { formatCell } from '../../../../games/battleship/cell.ts';
import { percent } from '../../../language/figures.ts';
import { list, rich, t } from '../../../language/speaker.ts';
import type { Overlay } from '../board/board.tsx';
import { basisOf } from './wording.ts';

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
    const figure = exact
      ? percent(chance)
      : t('shotReview.aboutChance', { chance: percent(chance) });
    return {
      words: best ? list([figure, t('shotReview.bestCell')], 'conjunction', 'narrow') : figure,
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
    <ul className="key plain-list muted small" aria-label={t('shotReview.heatLegend')}>
      <li>
        {rich(`shotReview.heatScale.${basisOf(exact)}`, {
          most: percent(prospects[0]?.chance ?? 0),
          scale: (to) => (
            <span className="heat-scale">
              <span className="visually-hidden">{to}</span>
              {LEVELS.map((level) => (
                <span key={level} className="swatch" data-level={level} />
              ))}
            </span>
          ),
        })}
      </li>
      <li>
        <span className="swatch" data-level={LEVELS.length} data-best="true" />{' '}
        {t('shotReview.heatBest')}
      </li>
    </ul>
  );
}
