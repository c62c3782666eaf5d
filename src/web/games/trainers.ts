import type { Puzzle } from '../../computer/puzzles.ts';
import { battleshipTrainer } from './battleship/training/trainer.ts';
import { kaylesTrainer } from './kayles/training/trainer.tsx';
import type { Trainer } from './trainer.ts';

export const TRAINERS = { battleship: battleshipTrainer, kayles: kaylesTrainer };

/** The caller gives it no puzzle of another game. */
export function trainerOf({ game }: Pick<Puzzle, 'game'>): Trainer {
  return TRAINERS[game] as Trainer;
}
