// Which labels a board has: those that its match fixes, or the reader's, or the language's usual ones.
import { cellNamed, hasCells } from '../../games/battleship/cell.ts';
import { type Labels, labelsNamed } from '../../messages/labels.ts';
import { languages } from '../../messages/languages.ts';
import { isolate } from '../../messages/speaker.ts';
import { spoken } from '../language/speaker.ts';
import { Stored } from '../storage/stored.ts';
import { type Labelling, labellingOf } from './labelling.ts';

/** The root of the app follows this, so a change draws every name again. */
export const chosenLabels = new Stored<string>('labels', '');

/** A match or a tournament, of any game. */
export interface Labelled {
  readonly labels?: Labels | null | undefined;
  readonly rules: object;
}

export function usualLabels(): Labels {
  const { labels = 'latin' } = languages[spoken.tag];
  return labels === 'alphabet' ? `alphabet-${spoken.tag}` : labels;
}

export function ownLabels(): Labels {
  return labelsNamed(chosenLabels.get()) ?? usualLabels();
}

export function labellingFor({ labels, rules }: Labelled): Labelling {
  return labellingOf(labels ?? ownLabels(), hasCells(rules) ? rules.rows : 0);
}

/** From the API's name for a cell, such as `B7`, to the name on the reader's board. */
export function cellNamer(match: Labelled): (cell: string) => string {
  const { name } = labellingFor(match);
  // Among words that run from right to left, (2, 4) would be drawn as (4, 2).
  const protect = languages[spoken.tag].rightToLeft ? isolate : String;
  return (cell) => protect(name(cellNamed(cell)));
}
