// The worker thread's entry: it is given a view and a seed, and nothing else.
import { chooseMove } from '../../computer/choose-move.ts';
import type { Move } from '../../games/catalog.ts';
import type { Question } from '../../match/computer-seat.ts';

export default function think({ turn, level, seed }: Question): Move {
  return chooseMove(turn, { level, seed });
}
