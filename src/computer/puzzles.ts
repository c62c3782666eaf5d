// A puzzle is a position with every best answer, proved by an exact solver. It is plain JSON.
import { type Seed, seeded } from '../core/random.ts';
import type { GameName } from '../games/catalog.ts';
import type { MatchView, PastMove } from '../match/view.ts';
import { MAX_MOMENTS, type PricedMove } from './advice.ts';
import { battleshipPuzzler } from './battleship/puzzles/puzzler.ts';
import type { BattleshipPuzzle } from './battleship/puzzles/solve.ts';
import { type KaylesPuzzle, kaylesPuzzler } from './kayles/puzzler.ts';
import { type Difficulty, isAnswer, type NoPuzzle, type Puzzler } from './puzzler.ts';

export { DIFFICULTIES, isAnswer } from './puzzler.ts';
export type { BattleshipPuzzle, Difficulty, KaylesPuzzle, NoPuzzle };
export type Puzzle = BattleshipPuzzle | KaylesPuzzle;
export type PuzzleKind = Puzzle['kind'];

const puzzlers: Partial<Record<GameName, Puzzler<Puzzle>>> = {
  battleship: battleshipPuzzler,
  kayles: kaylesPuzzler,
};

const kinds = Object.values(puzzlers).flatMap((puzzler) =>
  Object.entries(puzzler.letters).map(([kind, letter]) => {
    return { kind: kind as PuzzleKind, letter, puzzler };
  }),
);

export const PUZZLE_KINDS: readonly PuzzleKind[] = kinds.map(({ kind }) => kind);

/** The same arguments always give the same puzzle. */
export function makePuzzle(kind: PuzzleKind, difficulty: Difficulty, seed: Seed): Puzzle {
  const { puzzler } = kinds.find((each) => each.kind === kind)!;
  return puzzler.make(kind, difficulty, seeded('puzzle', kind, difficulty, seed));
}

/** The largest board, with nine wrecks, takes less than half of this. */
const MAX_SPELLING = 250;

/** Opens a puzzle's `spelling`, which may come from anybody, and solves it afresh. */
export function readPuzzle(text: string): Puzzle | NoPuzzle {
  if (text.length > MAX_SPELLING) return 'puzzle-too-large';
  const spelling = text.trim().toLowerCase();
  const [letter, ...fields] = spelling.split('-');
  const known = kinds.find((each) => each.letter === letter);
  if (!known || !/^[a-z\d-]+$/.test(spelling)) return 'misspelt-puzzle';
  const puzzle = known.puzzler.read(known.kind, fields);
  // A position has one spelling, so any other is damaged.
  return typeof puzzle === 'string' || puzzle.spelling === spelling ? puzzle : 'misspelt-puzzle';
}

/** The position before the move at `ply`, if it makes a puzzle to which that move is no answer. */
export function puzzleFromMistake(
  match: MatchView,
  moves: readonly PastMove[],
  ply: number,
): Puzzle | undefined {
  const upTo = moves.filter((move) => move.ply <= ply);
  return upTo.at(-1)?.ply === ply ? puzzlers[match.game]?.fromMistake(match, upTo) : undefined;
}

/** Each costs a count of the layouts. */
const MAX_MISTAKES_TRIED = 12;

/** Up to three of a game's mistakes. The latest come first, as they leave the least to count. */
export function puzzlesFromMistakes(
  match: MatchView,
  moves: readonly PastMove[],
  priced: readonly PricedMove[],
): Puzzle[] {
  const found: Puzzle[] = [];
  const latest = priced.filter(({ mistake }) => mistake).slice(-MAX_MISTAKES_TRIED);
  for (const { ply } of latest.reverse()) {
    const puzzle = puzzleFromMistake(match, moves, ply);
    // Shots in a row often miss the same answer.
    const isNew = puzzle && !found.some(({ answers }) => isAnswer(puzzle, answers[0]!));
    if (isNew && found.push(puzzle) === MAX_MOMENTS) break;
  }
  return found;
}

/** Six kinds and seven days, so each kind meets each weekday. A new kind must not shift them. */
const DAILY_KINDS: readonly PuzzleKind[] = [
  'sure-hit',
  'winning-move',
  'likeliest',
  'last-ship',
  'misere',
  'fewest-shots',
];
const FROM_SUNDAY: readonly Difficulty[] = [5, 1, 2, 2, 3, 3, 4];
const DAY = 24 * 60 * 60 * 1000;

/** For a date such as 2027-01-31. Undefined if that is no day of the calendar. */
export function dailyPuzzle(date: string): { puzzle: Puzzle; difficulty: Difficulty } | undefined {
  const day = new Date(`${date}T00:00Z`);
  if (day.toJSON()?.slice(0, 10) !== date) return undefined;
  const kind = DAILY_KINDS.at((day.getTime() / DAY) % DAILY_KINDS.length)!;
  const difficulty = FROM_SUNDAY[day.getUTCDay()]!;
  return { puzzle: makePuzzle(kind, difficulty, date), difficulty };
}
