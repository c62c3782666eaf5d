import { type Seed, seeded, shuffled } from '../../core/random.ts';
import { formatCell, MAX_SIDE } from '../../games/battleship/cell.ts';
import type { BattleshipState } from '../../games/battleship/play.ts';
import type { BattleshipRules } from '../../games/battleship/rules.ts';
import type { BattleshipTurn, Move } from '../../games/catalog.ts';
import type { Marking, Reference } from '../marking.ts';
import { gridAfter } from './replay.ts';
import { ADVICE } from './reviewing/diagnose.ts';
import { chooseVolley } from './shooting/choose-volley.ts';
import { rankHuntAndTarget } from './shooting/hunt-and-target.ts';

type Shooter = Reference<BattleshipTurn>['chooseMove'];

const everyCell = ({ rows, columns }: BattleshipRules): number => rows * columns;
const shotsFired = ({ view }: BattleshipTurn): number => view.boards[1].shots.length;

const atLevel =
  (level: 'easy' | 'hard'): Shooter =>
  (turn, seed) => ({ fire: chooseVolley(turn, { you: 0, level, seed, seen: [] }) });

/** Fires beside its hits, and otherwise searches: on a chequerboard, or anywhere at random. */
const finishing =
  (search: 'chequerboard' | 'anywhere'): Shooter =>
  ({ rules, view }: BattleshipTurn, seed: Seed): Move => {
    const { shots } = view.boards[1];
    const grid = gridAfter(rules, shots);
    const ranks = rankHuntAndTarget(grid, seeded(seed).below(MAX_SIDE));
    // Ranks below 1 are those of the search.
    const heeded = search === 'chequerboard' ? ranks : ranks.map(Math.floor);
    const unspent = grid.geometry.cells.filter((cell) => !grid.spent[cell]);
    const cells = shuffled(unspent, seeded(seed, shots.length));
    cells.sort((a, b) => heeded[b]! - heeded[a]!);
    return { fire: cells.slice(0, view.volley).map(formatCell) };
  };

export const marking: Marking<BattleshipTurn> = {
  measure: 'shots',
  worst: everyCell,
  pass: (state) => ({ ...(state as BattleshipState), shooter: 0 }),
  // Where a repeated shot only wastes the turn, a bot could fire for ever.
  isSpent: (turn) => shotsFired(turn) >= everyCell(turn.rules),
  score: (ended) => Math.min(shotsFired(ended), everyCell(ended.rules)),
  references: [
    { band: 'random fire', next: 'finish-ships', chooseMove: atLevel('easy') },
    { band: 'finishing ships', next: 'chequerboard', chooseMove: finishing('anywhere') },
    { band: 'chequerboard', next: 'count-ways', chooseMove: finishing('chequerboard') },
    { band: 'counting', next: 'hide-better', chooseMove: atLevel('hard') },
  ],
  advice: ADVICE,
};
