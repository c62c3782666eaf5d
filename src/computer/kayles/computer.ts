import type { KaylesTurn } from '../../games/catalog.ts';
import type { KaylesTold } from '../../games/kayles/game.ts';
import { isCleared } from '../../games/kayles/row.ts';
import { type GameComputer, OVER } from '../game-computer.ts';
import { chooseKnock } from './choose-knock.ts';
import { coachKnocks, type KaylesAdvice } from './coach.ts';
import { diagnoseKnocks } from './diagnose.ts';
import { marking } from './marking.ts';
import { type KaylesReview, reviewKnocks } from './review.ts';
import { analyseRow, type KaylesAnalysis } from './theory.ts';

export const kayles: GameComputer<
  KaylesTurn,
  KaylesTold,
  KaylesAnalysis,
  KaylesReview,
  KaylesAdvice
> = {
  obstacle: ({ view }) => (isCleared(view.row) ? OVER : undefined),
  chooseMove: (turn, { level, seed }) => ({ knock: chooseKnock(turn, level, seed) }),
  analyse: ({ rules, view }) => analyseRow(view.row, rules.lastPin),
  review: reviewKnocks,
  coach: coachKnocks,
  diagnose: diagnoseKnocks,
  marking,
};
