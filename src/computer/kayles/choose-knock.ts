import { pick, type Random, type Seed, seeded, shuffled } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import type { KaylesTurn } from '../../games/catalog.ts';
import { knock, STANDING } from '../../games/kayles/row.ts';
import type { Level } from '../../match/log.ts';
import { type Knock, knocksIn, pinsOf, winningKnocks } from './theory.ts';

/** With this many pins standing, or fewer, only `easy` errs. */
const FEW_PINS = 6;
/** Before that, `hard` plays one move in this many without thought. */
const MOVES_PER_LAPSE = 5;
/** Bounds the search for the move that is hardest to answer. */
const MAX_REPLIES_JUDGED = 4000;

export function chooseKnock(turn: KaylesTurn, level: Level, seed: Seed): number[] {
  const { row } = turn.view;
  const random = seeded(seed, row);
  const knocks = knocksIn(row);
  const standing = row.split(STANDING).length - 1;
  if (!thinks(level, standing, random)) return pinsOf(pick(knocks, random));
  const winning = winningKnocks(row, turn.rules.lastPin);
  return pinsOf(winning.length > 0 ? pick(winning, random) : trickiest(turn, knocks, random));
}

function thinks(level: Level, standing: number, random: Random): boolean {
  if (level === 'easy') return false;
  if (level === 'expert' || standing <= FEW_PINS) return true;
  return level === 'hard' && random.below(MOVES_PER_LAPSE) > 0;
}

/** In a lost position: the move after which the smallest share of the replies wins. */
function trickiest({ rules, view }: KaylesTurn, knocks: readonly Knock[], random: Random): Knock {
  const tried = shuffled(knocks, random).slice(0, Math.ceil(MAX_REPLIES_JUDGED / knocks.length));
  const shares = tried.map((move) => {
    const after = unwrap(knock(view.row, pinsOf(move)));
    const replies = knocksIn(after).length;
    return replies === 0 ? 1 : winningKnocks(after, rules.lastPin).length / replies;
  });
  return tried[shares.indexOf(Math.min(...shares))]!;
}
