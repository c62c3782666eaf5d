import { lazy } from 'react';
import { rowOf } from '../../../games/kayles/row.ts';
import type { GameScreens } from '../game-screens.ts';
import { PinRow } from './pin.tsx';

const MOST_PINS_SHOWN = 16;

export const kaylesScreens: GameScreens<'kayles'> = {
  Picture: () => <PinRow row="!!!x!!x!!" />,
  blurb:
    'Knock down one pin, or two side by side, and take the last to win. A minute to learn, and no luck at all.',
  Preview: ({ rules }) => <PinRow row={rowOf(rules.pins, rules.down).slice(0, MOST_PINS_SHOWN)} />,
  PlayArea: lazy(() => import('./play-area.tsx')),
  MoveSummary: ({ past: { move } }) => 'knock' in move && move.knock.join(' + '),
  Reviewer: lazy(() => import('./review/reviewer.tsx')),
};
