import './tournament.css';
import './cards.css';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { counted } from '../../core/words.ts';
import { client, failureOf } from '../server/client.ts';
import { useSite } from '../server/use-site.ts';
import { Loading } from '../ui/loading.tsx';
import { Notice } from '../ui/notice.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { useTitle } from '../ui/use-title.ts';
import { NoTournament } from './no-tournament.tsx';
import { Paged } from './paged.tsx';
import { deskTokenOf, tokenOf } from './places.ts';
import { usePageKind } from './use-page-kind.ts';
import { entrantIn } from './wording.ts';

/** Sixteen sheets of paper. Drawing thousands of codes at once would freeze the page. */
const BATCH = 128;

/** A card to cut out for each entrant, with their own link. */
export default function CardsPage(): ReactNode {
  useTitle('Join cards');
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
          <h1>Join cards</h1>
          <div className="row">
            <Link className="button" to={`/t/${id}`}>
              <ArrowLeft /> Desk
            </Link>
            <button type="button" className="button primary" onClick={() => print()}>
              <Printer /> Print
            </button>
          </div>
        </div>
        <p className="muted">
          Whoever opens a card’s link plays as that entrant, so hand each to its owner.
          {cards.length > BATCH && ` They print ${BATCH} at a time.`}
        </p>
        {site.loopbackOnly && (
          <Notice>
            These links open only on this computer. Before you print, start the server with{' '}
            <code>npm run lan</code>
          </Notice>
        )}
        {cards.length < people.length && (
          <Notice>
            No card for {counted(people.length - cards.length, 'entrant')} whose link this desk did
            not make. Reissue a link at the desk to get its card.
          </Notice>
        )}
      </div>
      <Paged noun="cards" items={cards} size={BATCH}>
        {(page) => (
          <ul className="join-cards plain-list">
            {page.map(({ label, token }) => {
              const link = `${site.origin}/t/${id}#token=${token}`;
              return (
                <li key={token}>
                  <div>
                    <p className="eyebrow">{view.name}</p>
                    <h2>
                      <bdi>{label}</bdi>
                    </h2>
                    <p className="small">
                      Scan the code, and keep the page open. It is yours alone.
                    </p>
                  </div>
                  <QrCode text={link} label={`The link for ${label} as a QR code`} />
                  <a href={link} target="_blank" rel="noopener">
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
