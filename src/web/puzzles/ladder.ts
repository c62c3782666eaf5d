// Each kind of puzzle is a ladder: numbered puzzles at each difficulty, the same for everyone.
import { DIFFICULTIES, type Difficulty } from '../../computer/puzzler.ts';
import type { PuzzleKind } from '../../computer/puzzles.ts';
import { type Attempts, outcomeOf } from '../progress/attempts.ts';

const SOLVED_TO_RISE = 3;

export interface Rung {
  readonly kind: PuzzleKind;
  readonly difficulty: Difficulty;
  readonly seed: number;
}

export function rungId({ kind, difficulty, seed }: Rung): string {
  return `${kind}.${difficulty}.${seed}`;
}

/** At any difficulty, unless one is given. */
export function solvedOf(all: Attempts, kind: PuzzleKind, difficulty?: Difficulty): number {
  const start = difficulty ? `${kind}.${difficulty}.` : `${kind}.`;
  return all.filter(({ id, outcome }) => outcome === 'solved' && id.startsWith(start)).length;
}

/** One above the highest at which a few were solved. */
export function difficultyReached(all: Attempts, kind: PuzzleKind): Difficulty {
  const passed = DIFFICULTIES.findLastIndex((each) => solvedOf(all, kind, each) >= SOLVED_TO_RISE);
  return DIFFICULTIES[passed + 1] ?? DIFFICULTIES.at(-1)!;
}

export function nextRung(all: Attempts, kind: PuzzleKind, difficulty: Difficulty): Rung {
  for (let seed = 1; ; seed++) {
    const rung = { kind, difficulty, seed };
    if (!outcomeOf(all, rungId(rung))) return rung;
  }
}
