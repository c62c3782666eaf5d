import { unionOf } from '../progress/union.ts';
import { Kept } from './kept.ts';

/** An `aided` game had a hint or a move taken back. A `practice` game began in the middle of another. */
export type Help = 'aided' | 'practice';

type Helped = readonly { readonly id: string; readonly at: number; readonly help: Help }[];

const MOST_KEPT = 1000;

function mergeHelped(mine: Helped, theirs: Helped): Helped {
  return unionOf(mine, theirs, (_, first) => first).slice(-MOST_KEPT);
}

/** The server knows nothing of hints, so this must go wherever the player's games do. */
const helped = new Kept<Helped>('helped', [], { merge: mergeHelped });

export function helpIn(id: string): Help | undefined {
  return helped.get().find((game) => game.id === id)?.help;
}

export function noteHelp(id: string, help: Help): void {
  if (!helpIn(id)) helped.set(mergeHelped([{ id, at: Date.now(), help }], helped.get()));
}
