import type { ReactNode } from 'react';
import { other } from '../../../core/seat.ts';
import { type Names, subject } from '../../../core/wording.ts';
import type { MatchView, PastMove } from '../../../match/view.ts';
import { cellNamer } from '../../labels/choice.ts';
import { lazyWithMessages } from '../../language/choice.ts';
import { t } from '../../language/speaker.ts';
import type { GameScreens } from '../game-screens.ts';
import { MarkIcon } from './board/sea.tsx';
import { MoreWays } from './more-ways.tsx';
import { HomePicture } from './pictures.tsx';
import { soundOf } from './sounds.ts';

export const battleshipScreens: GameScreens<'battleship'> = {
  Picture: () => <HomePicture name="battleship" />,
  blurb: 'home.blurb.battleship',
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
    label: 'home.battleship.scoreLabel',
    scale: ({ rules }) => [rules.columns, rules.rows, rules.fleet.length],
    tellScale: ([columns, rows, ships]) =>
      t('home.battleship.scale', { board: `${columns}×${rows}`, ships: ships! }),
    of: ({ status, view }, winner) =>
      status.state === 'over' && status.reason === 'fleet-sunk'
        ? view.boards[other(winner)].shots.length
        : undefined,
  },
  Reviewer: lazyWithMessages(() => import('./review/reviewer.tsx')),
  reviewedSeatLabel: ({ rules }) => (rules.solo ? undefined : t('home.battleship.shotsByLabel')),
};

function MoveSummary({
  match,
  past,
}: {
  readonly match: MatchView;
  readonly past: PastMove;
}): ReactNode {
  if (!('shots' in past)) return t('home.battleship.placedInMoveList');
  return past.shots.map(({ cell, result }) => (
    <span key={cell}>
      <span dir="ltr">{cellNamer(match)(cell)}</span>{' '}
      <MarkIcon mark={result === 'repeat' ? 'miss' : result} />
    </span>
  ));
}

function tellBriefly(past: PastMove, names: Names): string | undefined {
  if (!('shots' in past) || past.shots.length < 2) return undefined;
  const count = (wanted: string): number =>
    past.shots.filter(({ result }) => result === wanted).length;
  const sunk = count('sunk');
  const volley = {
    ...subject(names, past.seat),
    shots: past.shots.length,
    hits: count('hit') + sunk,
  };
  return sunk > 0
    ? t('headline.volleyThatSank', { ...volley, sunk })
    : t('headline.volley', volley);
}
