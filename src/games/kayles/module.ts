import type { GameModule } from '../../core/game-module.ts';
import { INTEGER, listOf, objectOf, TEXT } from '../../core/json-schema.ts';
import { other } from '../../core/seat.ts';
import { defaultsOf } from '../../core/settings.ts';
import { counted } from '../../core/words.ts';
import {
  isMove,
  type KaylesMove,
  type KaylesState,
  type KaylesTold,
  type KaylesView,
  kayles,
} from './game.ts';
import { breakRow, type KaylesRules, settings } from './rules.ts';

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
  title: 'Kayles',
  settings,
  presets: {
    kayles: { title: 'Normal', gist: 'the last pin wins', rules: usual },
    misere: { title: 'Misère', gist: 'the last pin loses', rules: { ...usual, lastPin: 'loses' } },
  },
  reasons: ['last-pin'],
  isMove,
  schemas: {
    moves: [{ schema: KNOCK, example: '{"knock": [3, 4]}' }],
    view: objectOf({ row: { ...TEXT, description: '! stands and x is down.' } }),
    toldMoves: [KNOCK],
  },
  wording: {
    rules: ({ pins, down, lastPin }) => [
      `The row has ${counted(pins, 'pin')}${down.length > 0 ? `, ${down.length} of them already down` : ''}.`,
      'On your turn, knock down one pin, or two that stand side by side.',
      `Whoever knocks down the last pin ${lastPin}.`,
    ],
    moves(who, moves) {
      const pins = moves.flatMap(({ move }) => move.knock);
      return `${who} knocked down ${pins.length > 1 ? 'pins' : 'pin'} ${pins.join(' and ')}.`;
    },
    finish: (winner, { lastPin }) => ({
      by: lastPin === 'wins' ? winner : other(winner),
      deed: 'took the last pin',
    }),
  },
  estimates: { moves: ({ pins, down }) => (pins - down.length) / PINS_PER_MOVE },
  breakRow,
  resize: {
    setting: 'pins',
    to: (pins, { down }) => ({ pins, down: down.filter((pin) => pin < pins) }),
  },
};
