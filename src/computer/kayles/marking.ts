import type { Random } from '../../core/random.ts';
import type { KaylesTurn } from '../../games/catalog.ts';
import { rowOf } from '../../games/kayles/row.ts';
import type { KaylesRules } from '../../games/kayles/rules.ts';
import type { Level } from '../../match/log.ts';
import type { Marking, Reference } from '../marking.ts';
import { chooseKnock } from './choose-knock.ts';
import { ADVICE } from './diagnose.ts';
import { Position } from './theory.ts';

/** One pin in this many is down at the start. */
const PINS_PER_GAP = 5;
/** Most rows are won, so only rules that have no won row use these up. */
const MAX_DRAWS = 200;

/** The rules' own row with some more pins down, such that whoever starts can force a win. */
function wonRow(rules: KaylesRules, random: Random): KaylesRules {
  const pins = Array.from({ length: rules.pins }, (_, pin) => pin);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const down = pins.filter((pin) => rules.down.includes(pin) || random.below(PINS_PER_GAP) === 0);
    const { moverWins } = new Position(rowOf(rules.pins, down), rules.lastPin);
    if (moverWins && down.length < rules.pins) return { ...rules, down };
  }
  return rules;
}

const atLevel =
  (level: Level): Reference<KaylesTurn>['chooseMove'] =>
  (turn, seed) => ({ knock: chooseKnock(turn, level, seed) });

export const marking: Marking<KaylesTurn> = {
  measure: 'positions',
  worst: () => 0,
  vary: wonRow,
  reply: atLevel('expert'),
  score: () => 1,
  references: [
    { band: 'random play', next: 'search-endgames', chooseMove: atLevel('easy') },
    { band: 'endgames', next: 'remember-rows', chooseMove: atLevel('medium') },
    { band: 'few slips', next: 'keep-wins', chooseMove: atLevel('hard') },
    { band: 'perfect play', next: 'other-rules', chooseMove: atLevel('expert') },
  ],
  advice: ADVICE,
};
