import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TournamentView } from '../../tournament/view.ts';
import { t } from '../language/speaker.ts';
import { tellGivenName } from '../match/names.ts';
import { useTitle } from '../ui/use-title.ts';
import { Countdown } from './countdown.tsx';
import { Name } from './name.tsx';
import { tellDecider } from './rulings.ts';
import { useStrayFocus } from './use-stray-focus.ts';
import { outlineOf } from './wording.ts';

interface Props {
  readonly view: TournamentView;
}

export function Heading({ view, timer = true }: Props & { readonly timer?: boolean }): ReactNode {
  const name = tellGivenName(view.name);
  useTitle(name);
  const heading = useStrayFocus<HTMLHeadingElement>(view.state);
  return (
    <div className="event-heading">
      <h1 ref={heading} tabIndex={-1}>
        <bdi>{name}</bdi>
      </h1>
      <p className="muted">
        <span className={view.state === 'paused' ? 'badge lit' : 'badge'} role="status">
          {t(`event.state.${view.state}`)}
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
  const places = ['winner', 'runnerUp'] as const;
  return (
    <section className="podium" aria-label={t('event.podium.label')}>
      <Trophy />
      <dl>
        {places.map((place) => (
          <div key={place}>
            <dt className="eyebrow">{t(`event.podium.${place}`)}</dt>
            <dd>
              {view[place] ? <Name view={view} entrant={view[place]} /> : t('event.podium.nobody')}
            </dd>
          </div>
        ))}
      </dl>
      {view.decidedBy && <p>{tellDecider(view)}</p>}
    </section>
  );
}
