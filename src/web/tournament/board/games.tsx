import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PairingView, TournamentView } from '../../../tournament/view.ts';
import { t } from '../../language/speaker.ts';
import { Paged } from '../paged.tsx';
import { remarkOn } from '../rulings.ts';
import { inARow, roundOf, versus } from '../wording.ts';
import { Fitted } from './fitted.tsx';
import { Sides } from './sides.tsx';

interface Props {
  readonly view: TournamentView;
  readonly pairings: readonly PairingView[];
  /** The organiser's controls for a pairing. */
  readonly controls?: ((pairing: PairingView) => ReactNode) | undefined;
}

/** Four by four on a projector: the games of 32 entrants. */
const ON_A_SCREEN = 16;

type Group = 'live' | 'waiting' | 'results';

function groupsOf(pairings: readonly PairingView[]): Record<Group, PairingView[]> {
  const open = pairings.filter(({ outcome }) => outcome === null);
  return {
    live: open.filter(({ live }) => live),
    waiting: open.filter(({ live }) => !live),
    results: pairings.filter(({ outcome }) => outcome !== null).reverse(),
  };
}

/** Pairings as a list, which suits any format, any size and any screen. */
export function Games({ pairings, ...rest }: Props): ReactNode {
  if (pairings.length === 0) return <p className="muted">{t('sheets.games.none')}</p>;
  return (Object.entries(groupsOf(pairings)) as [Group, PairingView[]][])
    .filter(([, group]) => group.length > 0)
    .map(([key, group]) => (
      <section key={key} className="stack tight" aria-label={t(`sheets.games.${key}`)}>
        <h2 className="eyebrow">{t(`sheets.games.${key}`)}</h2>
        <Paged noun="pairings" items={group} size={32}>
          {(page) => <List {...rest} pairings={page} />}
        </Paged>
      </section>
    ));
}

/** The same in one list, a screenful at a time. */
export function ProjectedGames({ view, pairings }: Props): ReactNode {
  if (pairings.length === 0) return <p className="muted">{t('sheets.games.none')}</p>;
  const { live, waiting, results } = groupsOf(pairings);
  // On one screen, the room wants to know who is next.
  const later = view.pace === 'manual' ? [waiting, results] : [results, waiting];
  return (
    <Paged
      noun="pairings"
      items={[live, ...later].flat()}
      size={ON_A_SCREEN}
      turnsTo={(each) => each.live !== null}
    >
      {(page) => (
        <Fitted items={page.length} columns={Math.round(Math.sqrt(page.length))} cell={[14, 5.2]}>
          <List view={view} pairings={page} />
        </Fitted>
      )}
    </Paged>
  );
}

function List({ view, pairings, controls }: Props): ReactNode {
  return (
    <ul className="pairings plain-list">
      {pairings.map((pairing) => (
        <li key={pairing.id}>
          <Sides view={view} pairing={pairing} />
          <div className="pairing-foot">
            <Caption view={view} pairing={pairing} />
            {controls?.(pairing)}
          </div>
        </li>
      ))}
    </ul>
  );
}

function Caption({ view, pairing }: Pick<Props, 'view'> & { pairing: PairingView }): ReactNode {
  const { matches, live } = pairing;

  return (
    <>
      <span className="muted">{inARow(roundOf(view, pairing), remarkOn(pairing)?.words)}</span>
      {matches.map((match, index) => {
        const game =
          view.bestOf > 1
            ? t('sheets.games.numberedLink', { number: index + 1 })
            : t('sheets.games.link');
        const link = match === live ? t('sheets.games.watchLink') : game;
        return (
          <Link
            key={match}
            to={`/m/${match}#watch`}
            aria-label={t('sheets.games.linkLabel', { link, pairing: versus(view, pairing) })}
          >
            {link}
          </Link>
        );
      })}
    </>
  );
}
