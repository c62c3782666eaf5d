import { other } from '../../core/seat.ts';
import type { BattleshipTold } from '../../games/battleship/view.ts';
import type { BattleshipTurn } from '../../games/catalog.ts';
import { type GameComputer, OVER, WAITING } from '../game-computer.ts';
import { chooseFleet } from './choose-fleet.ts';
import { analyseBoard, type BattleshipAnalysis } from './counting/chances.ts';
import { marking } from './marking.ts';
import { type BattleshipAdvice, coachShots } from './reviewing/coach.ts';
import { diagnoseShots } from './reviewing/diagnose.ts';
import { type BattleshipReview, reviewShots } from './reviewing/review.ts';
import { chooseVolley } from './shooting/choose-volley.ts';

export const battleship: GameComputer<
  BattleshipTurn,
  BattleshipTold,
  BattleshipAnalysis,
  BattleshipReview,
  BattleshipAdvice
> = {
  obstacle({ rules, view }, you) {
    if (rules.solo && you === (view.phase === 'placing' ? 0 : 1)) return WAITING;
    if (view.phase === 'firing') return view.volley === 0 ? OVER : undefined;
    return view.boards[you].ships ? 'its fleet is already placed' : undefined;
  },
  chooseMove: (turn, player) =>
    turn.view.phase === 'placing'
      ? { place: chooseFleet(turn.rules, player) }
      : { fire: chooseVolley(turn, player) },
  analyse({ rules, you, view }) {
    if (you === 0 || you === 1) return analyseBoard(rules, view.boards[other(you)]);
    throw new Error('Set `you` to 0 or 1: the analysis is of the waters at which that seat fires.');
  },
  review: reviewShots,
  coach: coachShots,
  diagnose: diagnoseShots,
  marking,
};
