import { lazy, type ReactNode } from 'react';
import type { PastMove } from '../../../match/view.ts';
import type { GameScreens } from '../game-screens.ts';
import { MarkIcon } from './board/sea.tsx';
import { MoreWays } from './more-ways.tsx';
import { HomePicture } from './pictures.tsx';

export const battleshipScreens: GameScreens<'battleship'> = {
  Picture: () => <HomePicture name="battleship" />,
  blurb:
    'Call your shots and sink the other fleet first. Classic, Salvo, Russian, or any board and fleet that you like.',
  MoreWays,
  Preview: lazy(() => import('./preview.tsx')),
  fields: { fleet: lazy(() => import('./fleet-field.tsx')) },
  PlayArea: lazy(() => import('./play-area.tsx')),
  Placing: lazy(() => import('./placing/fleet-step.tsx')),
  PublicView: lazy(() => import('./shots-taken.tsx')),
  MoveSummary,
  Reviewer: lazy(() => import('./review/reviewer.tsx')),
  reviewedSeatLabel: ({ rules }) => (rules.solo ? undefined : 'Shots by'),
};

function MoveSummary({ past }: { readonly past: PastMove }): ReactNode {
  if (!('shots' in past)) return 'placed';
  return past.shots.map(({ cell, result }) => (
    <span key={cell}>
      {cell} <MarkIcon mark={result === 'repeat' ? 'miss' : result} />
    </span>
  ));
}
