import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { GAME_NAMES } from '../../games/catalog.ts';
import { t } from '../language/speaker.ts';
import { NextLevelOffer } from '../progress/next-level.tsx';
import { YourRecord } from '../progress/record.tsx';
import { useSeats } from '../storage/seats.ts';
import PlaceList from '../tournament/place-list.tsx';
import { usePlaces } from '../tournament/places.ts';
import { useTitle } from '../ui/use-title.ts';
import { GameList } from './game-list.tsx';
import { OpenLink } from './open-link.tsx';

const PAGE = 10;

export default function GamesPage(): ReactNode {
  useTitle(t('shell.yourGames'));
  const seats = useSeats();
  const places = usePlaces();
  const [shown, setShown] = useState(PAGE);
  return (
    <div className="stack narrow">
      <div className="row spread">
        <h1>{t('shell.yourGames')}</h1>
        <Link className="button primary" to="/new">
          {t('shell.newGame')}
        </Link>
      </div>
      <p className="muted">
        {seats.length === 0 && `${t('record.noGames')} `}
        {t('record.seatsAreKept')}
      </p>
      {seats.length > 0 && <GameList seats={seats.slice(0, shown)} />}
      {seats.length > shown && (
        <button type="button" className="button" onClick={() => setShown(shown + PAGE)}>
          {t('record.showOlderButton')}
        </button>
      )}
      <OpenLink />
      {GAME_NAMES.map((game) => (
        <NextLevelOffer key={game} game={game} />
      ))}
      <YourRecord />
      <Link className="button" to="/puzzles">
        {t('home.puzzlesLink')}
      </Link>
      {places.length > 0 && (
        <section className="stack tight">
          <h2>{t('record.tournamentsTitle')}</h2>
          <PlaceList places={places} />
        </section>
      )}
    </div>
  );
}
