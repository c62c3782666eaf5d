import type { Coded } from '../../../messages/speaker.ts';

export type NumericError = Coded<'rooms.why.numeric'>['code'];

/** The published answers. Clients depend on their words. */
export const ERRORS: Readonly<Record<NumericError, string>> = {
  'missing-lists': 'missing inputs',
  'ships-form': 'ships input not a 2D array',
  'lens-form': 'lens input not an array',
  'verts-form': 'verts input not an array',
  'values-form': 'values input not an array',
  'unequal-lists': 'mismatched inputs',
  'start-off-board': 'ship off board',
  'ship-length': 'invalid ship length',
  'ship-orientation': 'invalid ship orientation',
  'ship-value': 'invalid ship value',
  'over-bottom': 'vertically oriented ship does not fully fit on board',
  'over-right': 'horizontally oriented ship does not fully fit on board',
  'cell-taken': 'cell contains ship',
  'board-size': 'board input not an array of 100 numbers',
  'missing-shot': 'missing shot coordinates',
  'shot-form': 'invalid shot input',
  'shot-off-board': 'shot off of board',
  'no-game': 'no game',
  'game-form': 'game input not an object',
  'board-form': 'board input not an array of numbers',
  'sunk-form': 'sunk input not an array of numbers',
};
