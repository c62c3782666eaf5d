import './tournament.css';
import { tellGivenName } from '../match/names.ts';
import './cards.css';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { rich, t } from '../language/speaker.ts';
import { client, failureOf } from '../server/client.ts';
import { useSite } from '../server/use-site.ts';
import { Loading } from '../ui/loading.tsx';
import { Notice } from '../ui/notice.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { useTitle } from '../ui/use-title.ts';
import { NoTournament } from './no-tournament.tsx';
import { Paged } from './paged.tsx';
import { deskTokenOf, tokenOf } from './places.ts';
import { code } from './tags.tsx';
import { usePageKind } from './use-page-kind.ts';
import { entrantIn } from './wording.ts';

/** Sixteen sheets of paper. Drawing thousands of codes at once would freeze the page. */
const BATCH = 128;

/** A card to cut out for each entrant, with their own link. */
export default function CardsPage(): ReactNode {
  useTitle(t('desk.cards.title'));
  usePageKind('cards');
  const { id = '' } = useParams();
  const organiser = client.as(deskTokenOf(id) ?? tokenOf(id));
  const site = useSite();
  const { data, error } = useQuery({
    queryKey: ['printed', id, organiser.token],
    // Asked in this order, the view knows everyone who has a card.
    queryFn: async () =>
      [await organiser.desk(id).cards(), await organiser.tournament(id)] as const,
    gcTime: 0,
  });
  if (error) return <NoTournament id={id} failure={failureOf(error)} token={organiser.token} />;
  if (!data || !site) return <Loading />;
  const [{ entrants }, view] = data;
  const people = entrants.filter(
    ({ id }) => !entrantIn(view, id).computer && entrantIn(view, id).out !== 'withdrawn',
  );
  const cards = people.filter(({ token }) => token);
  return (
    <div className="stack cards-page">
      <div className="stack tight screen-only">
        <div className="row spread">
          <h1>{t('desk.cards.title')}</h1>
          <div className="row">
            <Link className="button" to={`/t/${id}`}>
              <ArrowLeft /> {t('desk.backToDesk')}
            </Link>
            <button type="button" className="button primary" onClick={() => print()}>
              <Printer /> {t('desk.cards.printButton')}
            </button>
          </div>
        </div>
        <p className="muted">
          {t('desk.cards.handOut')}{' '}
          {cards.length > BATCH && t('desk.cards.batches', { count: BATCH })}
        </p>
        {site.loopbackOnly && (
          <Notice>{rich('desk.cards.thisComputerOnly', { code, command: 'npm run lan' })}</Notice>
        )}
        {cards.length < people.length && (
          <Notice>{t('desk.cards.missing', { count: people.length - cards.length })}</Notice>
        )}
      </div>
      <Paged noun="cards" items={cards} size={BATCH}>
        {(page) => (
          <ul className="join-cards plain-list">
            {page.map(({ label, token }) => {
              const name = tellGivenName(label);
              const link = `${site.origin}/t/${id}#token=${token}`;
              return (
                <li key={token}>
                  <div>
                    <p className="eyebrow">
                      <bdi>{tellGivenName(view.name)}</bdi>
                    </p>
                    <h2>
                      <bdi>{name}</bdi>
                    </h2>
                    <p className="small">{t('desk.cards.printedAdvice')}</p>
                  </div>
                  <QrCode text={link} label={t('desk.cards.codeLabel', { name })} />
                  <a dir="ltr" href={link} target="_blank" rel="noopener">
                    {link}
                  </a>
                </li>
              );
            })}
          </ul>
        )}
      </Paged>
    </div>
  );
}
