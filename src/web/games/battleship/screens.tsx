import type { ReactNode } from 'react';
import { other } from '../../../core/seat.ts';
import { counted } from '../../../core/words.ts';
import type { PastMove } from '../../../match/view.ts';
import { lazyWithMessages } from '../../language/choice.ts';
import type { GameScreens } from '../game-screens.ts';
import { MarkIcon } from './board/sea.tsx';
import { MoreWays } from './more-ways.tsx';
import { HomePicture } from './pictures.tsx';
import { soundOf } from './sounds.ts';

export const battleshipScreens: GameScreens<'battleship'> = {
  Picture: () => <HomePicture name="battleship" />,
  blurb:
    'Call your shots and sink the other fleet first. Classic, Salvo, Russian, or any board and fleet that you like.',
  MoreWays,
  Preview: lazyWithMessages(() => import('./preview.tsx')),
  fields: { fleet: lazyWithMessages(() => import('./fleet-field.tsx')) },
  PlayArea: lazyWithMessages(() => import('./play-area.tsx')),
  Placing: lazyWithMessages(() => import('./placing/fleet-step.tsx')),
  PublicView: lazyWithMessages(() => import('./shots-taken.tsx')),
  MoveSummary,
  tellBriefly,
  soundOf,
  score: {
    label: 'Shots to sink the fleet',
    scale: ({ rules }) => [rules.columns, rules.rows, rules.fleet.length],
    tellScale: ([columns, rows, ships]) => `${columns}×${rows}, ${counted(ships!, 'ship')}`,
    of: ({ status, view }, winner) =>
      status.state === 'over' && status.reason === 'fleet-sunk'
        ? view.boards[other(winner)].shots.length
        : undefined,
  },
  Reviewer: lazyWithMessages(() => import('./review/reviewer.tsx')),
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

function tellBriefly(who: string, past: PastMove): string | undefined {
  if (!('shots' in past) || past.shots.length < 2) return undefined;
  const count = (wanted: string): number =>
    past.shots.filter(({ result }) => result === wanted).length;
  const sunk = count('sunk');
  const hits = counted(count('hit') + sunk, 'hit');
  return `${who} fired ${past.shots.length} shots: ${hits}${sunk > 0 ? `, ${sunk} sunk` : ''}.`;
}
