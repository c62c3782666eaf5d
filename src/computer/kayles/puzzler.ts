import { type Random, shuffled } from '../../core/random.ts';
import type { KaylesTurn } from '../../games/catalog.ts';
import type { KaylesTold } from '../../games/kayles/game.ts';
import { DOWN, type Row, rowOf, STANDING } from '../../games/kayles/row.ts';
import type { KaylesRules } from '../../games/kayles/rules.ts';
import {
  type Difficulty,
  isAnswer,
  type PuzzleOf,
  type Puzzler,
  pack,
  unpack,
} from '../puzzler.ts';
import { explainWins, type KnockReason } from './reasons.ts';
import { knocksIn } from './theory.ts';

const LETTERS = { 'winning-move': 'w', misere: 'm' };
type Kind = keyof typeof LETTERS;

export interface KaylesPuzzle extends PuzzleOf<Kind, number> {
  readonly game: 'kayles';
  /** A match under these rules begins at the puzzle's position. */
  readonly rules: KaylesRules;
  readonly row: Row;
  /** Why each of the answers wins, in their order. */
  readonly reasons: readonly KnockReason[];
}

/** `plain` puzzles are won by a mirror or by counting single pins, and the others by neither. */
const RECIPES: Record<Difficulty, { standing: number; gaps: number; plain: boolean }> = {
  1: { standing: 4, gaps: 1, plain: true },
  2: { standing: 7, gaps: 3, plain: true },
  3: { standing: 9, gaps: 2, plain: false },
  4: { standing: 13, gaps: 2, plain: false },
  5: { standing: 18, gaps: 3, plain: false },
};
const MAX_PINS = 100;
const PLAIN: readonly KnockReason['code'][] = ['last-pin', 'mirror', 'odd-singles'];
/** So that a guess seldom wins. */
const MAX_WINNING_SHARE = 1 / 3;

export const kaylesPuzzler: Puzzler<KaylesPuzzle, KaylesTurn, KaylesTold> = {
  letters: LETTERS,
  make(kind, difficulty, random) {
    const { standing, gaps, plain } = RECIPES[difficulty];
    for (;;) {
      const row = drawRow(standing + random.below(3), gaps + random.below(2), random);
      const puzzle = solve(kind, row);
      const { answers, reasons } = puzzle;
      const isFair = answers.length <= MAX_WINNING_SHARE * knocksIn(row).length;
      if (isFair && reasons[0] && PLAIN.includes(reasons[0].code) === plain) return puzzle;
    }
  },
  read(kind, [, pins = '']) {
    const row = unpack(pins, 2).map((pin) => (pin ? STANDING : DOWN));
    if (row.length > MAX_PINS) return 'puzzle-too-large';
    if (row.length === 0) return 'misspelt-puzzle';
    const puzzle = solve(kind, row.join(''));
    return puzzle.answers.length > 0 ? puzzle : 'puzzle-without-answer';
  },
  fromMistake({ rules }, moves) {
    if (rules.pins > MAX_PINS) return undefined;
    const down = [...rules.down, ...moves.slice(0, -1).flatMap(({ move }) => move.knock)];
    const kind = rules.lastPin === 'wins' ? 'winning-move' : 'misere';
    const puzzle = solve(kind, rowOf(rules.pins, down));
    const missed = puzzle.answers.length > 0 && !isAnswer(puzzle, moves.at(-1)!.move.knock);
    return missed ? puzzle : undefined;
  },
};

/** Each gap is one pin that is down between two that stand. */
function drawRow(standing: number, gaps: number, random: Random): Row {
  const places = Array.from({ length: standing - 1 }, (_, pin) => pin);
  const before = shuffled(places, random).slice(0, gaps);
  return [
    ...places.map((pin) => (before.includes(pin) ? STANDING + DOWN : STANDING)),
    STANDING,
  ].join('');
}

function solve(kind: Kind, row: Row): KaylesPuzzle {
  const stands = Array.from(row, (pin) => Number(pin === STANDING));
  const down = [...stands.keys()].filter((pin) => !stands[pin]);
  const rules = { pins: row.length, down, lastPin: kind === 'misere' ? 'loses' : 'wins' } as const;
  const wins = explainWins(row, rules.lastPin);
  return {
    game: 'kayles',
    kind,
    spelling: [LETTERS[kind], row.length, pack(stands, 2)].join('-'),
    rules,
    row,
    answers: wins.map(({ pins }) => pins),
    reasons: wins.map(({ reason }) => reason),
  };
}
