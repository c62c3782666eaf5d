import './host.css';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { RegattaError } from '../../client/connection.ts';
import type { StoredItem } from '../../wire/host.ts';
import type { RoomSummary } from '../../wire/room.ts';
import { rich, t } from '../language/speaker.ts';
import { RoomCard } from '../rooms/room-card.tsx';
import { tellFailure } from '../server/tell-failure.ts';
import { useStored } from '../storage/stored.ts';
import { DeadEnd } from '../ui/dead-end.tsx';
import { ChoiceField, TextField } from '../ui/fields.tsx';
import { Loading } from '../ui/loading.tsx';
import { Alert, Notice } from '../ui/notice.tsx';
import { useTitle } from '../ui/use-title.ts';
import { DeleteButton } from './delete-button.tsx';
import { hostToken } from './host-token.ts';
import { type Kind, usePage, useRemoval } from './requests.ts';
import { StoredRow } from './stored-row.tsx';

const KINDS: readonly Kind[] = ['matches', 'tournaments', 'classes', 'rooms'];

export default function HostPage(): ReactNode {
  useTitle(t('host.pageTitle'));
  const linked = new URLSearchParams(useLocation().hash.slice(1)).get('token');
  const token = useStored(hostToken);
  const navigate = useNavigate();
  const [kind, setKind] = useState<Kind>('matches');
  const [search, setSearch] = useState('');
  useEffect(() => {
    if (!linked) return;
    hostToken.set(linked);
    // The token leaves the address bar, where a projector would show it to the room.
    navigate('/host', { replace: true });
  }, [linked, navigate]);

  if (linked) return null;
  if (!token) return <NotTheHost />;
  return (
    <div className="stack">
      <div className="row spread">
        <h1>{t('host.heading')}</h1>
        <button type="button" className="button" onClick={() => hostToken.set(undefined)}>
          {t('host.signOutButton')}
        </button>
      </div>
      <div className="host-filters">
        <ChoiceField
          label={t('host.showLabel')}
          value={kind}
          options={KINDS.map((each) => [each, t(`host.kind.${each}`)] as const)}
          onChange={setKind}
        />
        <TextField
          type="search"
          label={t('host.searchLabel')}
          maxLength={400}
          value={search}
          onChange={setSearch}
        />
      </div>
      {kind !== 'rooms' && <p className="muted small">{t('host.blankHint')}</p>}
      <Results key={kind} kind={kind} search={search} />
    </div>
  );
}

function Results({ kind, search }: { readonly kind: Kind; readonly search: string }): ReactNode {
  const [turned, setTurned] = useState({ search, pages: [] as string[] });
  const pages = turned.search === search ? turned.pages : [];
  const { data, error } = usePage<StoredItem & RoomSummary>(kind, search, pages.at(-1));
  const removal = useRemoval();
  if (error instanceof RegattaError && error.status === 403) {
    return <Alert>{t('host.linkReplaced')}</Alert>;
  }
  const turnTo = (next: string[]): void => setTurned({ search, pages: next });
  return (
    <>
      <Alert reveal>{removal.failure ?? (error && tellFailure(error))}</Alert>
      <div role="status">{removal.done && <Notice>{removal.done}</Notice>}</div>
      <Alert>{removal.lingers && t('host.copyLingers')}</Alert>
      {!data && !error && <Loading />}
      {data?.items.length === 0 && (
        <p className="muted">{search ? t('host.nothingFound') : t(`host.none.${kind}`)}</p>
      )}
      <h2 className="visually-hidden">{t(`host.listHeading.${kind}`)}</h2>
      {kind === 'rooms' ? (
        <div className="room-cards">
          {data?.items.map((room) => (
            <RoomCard key={room.name} room={room}>
              <DeleteButton
                label={t('host.delete.rooms.label', { name: room.name })}
                question={t('host.delete.rooms.question', { name: room.name })}
                onDelete={() => removal.delete(kind, room.name, () => room.name)}
              >
                {t('host.delete.rooms.warning')}
              </DeleteButton>
            </RoomCard>
          ))}
        </div>
      ) : (
        <ul className="plain-list stack tight">
          {data?.items.map((item) => (
            <StoredRow key={item.id} kind={kind} item={item} removal={removal} />
          ))}
        </ul>
      )}
      <div className="row">
        {pages.length > 0 && (
          <button type="button" className="button" onClick={() => turnTo(pages.slice(0, -1))}>
            {t('host.previousPage')}
          </button>
        )}
        {data?.next && data.next !== pages.at(-1) && (
          <button type="button" className="button" onClick={() => turnTo([...pages, data.next!])}>
            {t('host.nextPage')}
          </button>
        )}
      </div>
    </>
  );
}

function NotTheHost(): ReactNode {
  return (
    <DeadEnd title={t('host.notTheHost.title')}>
      {rich('host.notTheHost.text', { code: (inner) => <code dir="ltr">{inner}</code> })}
    </DeadEnd>
  );
}
