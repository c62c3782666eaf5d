import '../pages/game-list.css';
import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';
import { t } from '../language/speaker.ts';
import { tellGivenName } from '../match/names.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { Paged } from './paged.tsx';
import { forgetPlace, type HeldPlace, movePlace, pathFor, takePart } from './places.ts';
import { useMovedTo } from './use-moved-to.ts';
import { useTournament } from './use-tournament.ts';

/** Each row that is shown follows its tournament, to hear if it is deleted. */
const FOLLOWED_AT_ONCE = 12;

export default function PlaceList({
  places,
}: {
  readonly places: readonly HeldPlace[];
}): ReactNode {
  return (
    <Paged noun="tournaments" items={places} size={FOLLOWED_AT_ONCE}>
      {(page) => (
        <ul className="game-list plain-list card">
          {page.map((place) => (
            <Row key={place.id + place.token} place={place} />
          ))}
        </ul>
      )}
    </Paged>
  );
}

function Row({ place }: { readonly place: HeldPlace }): ReactNode {
  const { id, token, entrant } = place;
  const title = tellGivenName(place.title);
  // Without the token, so that looking at the list is not taken for turning up.
  const { refused, deleted } = useTournament(id, undefined);
  const movedTo = useMovedTo(id, token, refused);
  const isMissing = refused?.status === 404;
  useEffect(() => {
    if (movedTo) movePlace(id, token, movedTo);
    // One that was never found is only marked: the server may be running on another database.
    else if (deleted && movedTo === null) forgetPlace(id, token);
  }, [id, token, deleted, movedTo]);
  const role =
    entrant === null ? t('places.organisersDesk') : t('places.playingAs', { name: entrant });
  return (
    <li>
      <Link to={pathFor(id, token)} onClick={() => takePart(id, token)}>
        <span>
          <strong>
            <bdi>{title}</bdi>
          </strong>
          <span className="muted small">{isMissing ? t('places.deleted') : role}</span>
        </span>
      </Link>
      <DialogButton
        className="button quiet icon"
        label={<X role="img" aria-label={t('places.removeLabel', { title })} />}
        title={t('places.removeQuestion')}
      >
        {!isMissing && <p>{t('places.removeWarning')}</p>}
        <button type="button" className="button primary" onClick={() => forgetPlace(id, token)}>
          {t('places.removeButton')}
        </button>
      </DialogButton>
    </li>
  );
}
