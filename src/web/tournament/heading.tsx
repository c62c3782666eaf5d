import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TournamentView } from '../../tournament/view.ts';
import { useTitle } from '../ui/use-title.ts';
import { Countdown } from './countdown.tsx';
import { Name } from './name.tsx';
import { tellDecider } from './rulings.ts';
import { useStrayFocus } from './use-stray-focus.ts';
import { outlineOf, STATE_WORDS } from './wording.ts';

interface Props {
  readonly view: TournamentView;
}

export function Heading({ view, timer = true }: Props & { readonly timer?: boolean }): ReactNode {
  useTitle(view.name);
  const heading = useStrayFocus<HTMLHeadingElement>(view.state);
  return (
    <div className="event-heading">
      <h1 ref={heading} tabIndex={-1}>
        <bdi>{view.name}</bdi>
      </h1>
      <p className="muted">
        <span className={view.state === 'paused' ? 'badge lit' : 'badge'} role="status">
          {STATE_WORDS[view.state]}
        </span>{' '}
        {outlineOf(view)}
      </p>
      {timer && <Countdown view={view} />}
    </div>
  );
}

/** The winner and the runner-up, once the tournament is over. */
export function Podium({ view }: Props): ReactNode {
  if (view.state !== 'over') return null;
  const places = { Winner: view.winner, 'Runner-up': view.runnerUp };
  return (
    <section className="podium" aria-label="Result">
      <Trophy />
      <dl>
        {Object.entries(places).map(([place, entrant]) => (
          <div key={place}>
            <dt className="eyebrow">{place}</dt>
            <dd>{entrant ? <Name view={view} entrant={entrant} /> : 'Nobody'}</dd>
          </div>
        ))}
      </dl>
      {view.decidedBy && <p>{tellDecider(view)}</p>}
    </section>
  );
}
