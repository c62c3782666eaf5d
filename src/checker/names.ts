/** Apart from the catalog, so that the command's help loads no checker. */
export const EXERCISE_NAMES = [
  'one-endpoint',
  'short-form',
  'numeric-board',
  'blinkayles',
  'blinkayles-tournament',
  'battleship-class',
] as const;

export type ExerciseName = (typeof EXERCISE_NAMES)[number];
