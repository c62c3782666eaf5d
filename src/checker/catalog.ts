import type { Exercise } from './exercise.ts';
import { battleshipClass } from './exercises/battleship-class.ts';
import { blinkayles } from './exercises/blinkayles.ts';
import { blinkaylesTournament } from './exercises/blinkayles-tournament.ts';
import { numericBoard } from './exercises/numeric-board.ts';
import { oneEndpoint } from './exercises/one-endpoint.ts';
import { shortForm } from './exercises/short-form.ts';
import type { ExerciseName } from './names.ts';

export const EXERCISES: Readonly<Record<ExerciseName, Exercise>> = {
  'one-endpoint': oneEndpoint,
  'short-form': shortForm,
  'numeric-board': numericBoard,
  blinkayles,
  'blinkayles-tournament': blinkaylesTournament,
  'battleship-class': battleshipClass,
};
