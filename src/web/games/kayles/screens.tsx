import { rowOf } from '../../../games/kayles/row.ts';
import type { Sound } from '../../alerts/sound.ts';
import { lazyWithMessages } from '../../language/choice.ts';
import type { GameScreens } from '../game-screens.ts';
import { PinRow } from './pin.tsx';

const MOST_PINS_SHOWN = 16;

const FALLING_PINS: Sound = {
  tones: [
    ['noise', 5000, 1500, 0.08],
    ['triangle', 900, 700, 0.12],
    ['triangle', 620, 480, 0.12, 0.09],
    ['triangle', 760, 560, 0.1, 0.16],
    ['triangle', 420, 300, 0.18, 0.21],
  ],
  vibration: [25],
};

export const kaylesScreens: GameScreens<'kayles'> = {
  Picture: () => <PinRow row="!!!x!!x!!" />,
  blurb: 'home.blurb.kayles',
  Preview: ({ rules }) => <PinRow row={rowOf(rules.pins, rules.down).slice(0, MOST_PINS_SHOWN)} />,
  PlayArea: lazyWithMessages(() => import('./play-area.tsx')),
  MoveSummary: ({ past: { move } }) =>
    'knock' in move && <span dir="ltr">{move.knock.join(' + ')}</span>,
  soundOf: () => FALLING_PINS,
  Reviewer: lazyWithMessages(() => import('./review/reviewer.tsx')),
};
