import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PairingView, TournamentView } from '../../../tournament/view.ts';
import { Paged } from '../paged.tsx';
import { OUTCOME_WORDS, roundOf, versus } from '../wording.ts';
import { Sides } from './sides.tsx';

interface Props {
  readonly view: TournamentView;
  readonly pairings: readonly PairingView[];
  /** The organiser's controls for a pairing. */
  readonly controls?: ((pairing: PairingView) => ReactNode) | undefined;
}

/** Pairings as a list, which suits any format, any size and any screen. */
export function Games({ view, pairings, controls }: Props): ReactNode {
  const open = pairings.filter(({ outcome }) => outcome === null);
  const groups = {
    'Playing now': open.filter(({ live }) => live),
    'Still to play': open.filter(({ live }) => !live),
    Results: pairings.filter(({ outcome }) => outcome !== null).reverse(),
  };
  if (pairings.length === 0) return <p className="muted">No games to show.</p>;
  return Object.entries(groups)
    .filter(([, group]) => group.length > 0)
    .map(([title, group]) => (
      <section key={title} className="stack tight" aria-label={title}>
        <h2 className="eyebrow">{title}</h2>
        <Paged noun="pairings" items={group} size={32}>
          {(page) => (
            <ul className="pairings plain-list">
              {page.map((pairing) => (
                <li key={pairing.id}>
                  <Sides view={view} pairing={pairing} />
                  <div className="pairing-foot">
                    <Caption view={view} pairing={pairing} />
                    {controls?.(pairing)}
                  </div>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </section>
    ));
}

function Caption({ view, pairing }: Pick<Props, 'view'> & { pairing: PairingView }): ReactNode {
  const { outcome, matches, live } = pairing;
  const remark = outcome && OUTCOME_WORDS[outcome];
  return (
    <>
      <span className="muted">
        {roundOf(view, pairing)}
        {remark && ` · ${remark}`}
      </span>
      {matches.map((match, index) => {
        const words = match === live ? 'Watch' : view.bestOf > 1 ? `Game ${index + 1}` : 'Game';
        return (
          <Link
            key={match}
            to={`/m/${match}#watch`}
            aria-label={`${words}: ${versus(view, pairing)}`}
          >
            {words}
          </Link>
        );
      })}
    </>
  );
}
