import type { GameModule } from '../../core/game-module.ts';
import { INTEGER, listOf, objectOf, TEXT } from '../../core/json-schema.ts';
import { defaultsOf } from '../../core/settings.ts';
import {
  isMove,
  type KaylesMove,
  type KaylesState,
  type KaylesTold,
  type KaylesView,
  kayles,
} from './game.ts';
import { breakRow, type KaylesRules, settings } from './rules.ts';
import { wording } from './wording.ts';

export interface KaylesTypes {
  rules: KaylesRules;
  state: KaylesState;
  move: KaylesMove;
  view: KaylesView;
  told: KaylesTold;
  reason: 'last-pin';
  preset: 'kayles' | 'misere';
}

const PINS_PER_MOVE = 1.5;
const KNOCK = objectOf({ knock: listOf(INTEGER) });
const usual = defaultsOf<KaylesRules>(settings);

export const kaylesModule: GameModule<KaylesTypes> = {
  ...kayles,
  settings,
  presets: { kayles: usual, misere: { ...usual, lastPin: 'loses' } },
  reasons: ['last-pin'],
  isMove,
  schemas: {
    moves: [{ schema: KNOCK, example: '{"knock": [3, 4]}' }],
    view: objectOf({ row: { ...TEXT, description: '! stands and x is down.' } }),
    toldMoves: [KNOCK],
  },
  wording,
  estimates: { moves: ({ pins, down }) => (pins - down.length) / PINS_PER_MOVE },
  breakRow,
  resize: {
    setting: 'pins',
    to: (pins, { down }) => ({ pins, down: down.filter((pin) => pin < pins) }),
  },
};
