import type { Random } from '../../core/random.ts';
import type { Result } from '../../core/result.ts';
import type { GameName, Move, Turn } from '../../games/catalog.ts';
import type { Screen } from '../play/screen.ts';

/** All that the terminal needs of one game. */
export interface TerminalGame<Game extends GameName = GameName> {
  /** The position, in lines no wider than `width`. */
  draw(screen: Screen<Game>, width: number): string[];
  /** The paragraphs under the position. */
  caption(screen: Screen<Game>): string[];
  /** What is asked of the seat to move, such as "Fire at". */
  prompt(turn: Turn<Game>): string;
  /** How to type a move. */
  readonly help: readonly string[];
  /** Reads a typed line. Whether the move is legal is for the referee to say. */
  readMove(line: string): Result<Move>;
  hint(turn: Turn<Game>): string;
  /** For a game that opens with each seat placing its pieces. */
  startPlacing?(turn: Turn<Game>, random: Random): Placing;
}

/** One seat's pieces, while they are placed a line at a time. */
export interface Placing {
  readonly help: readonly string[];
  /** What to tell the others at a shared keyboard, after the name of whoever places. */
  readonly warning: string;
  prompt(): string;
  /** `aside` takes the place of the usual advice. */
  draw(screen: Screen, width: number, aside?: readonly string[]): string[];
  /** The move, once the line has completed it. */
  read(line: string): Result<Move | undefined>;
  /** False if there is nothing to take back. */
  undo(): boolean;
}
