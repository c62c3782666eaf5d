import './home.css';
import { Bot, Link2, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { GAME_NAMES, type GameName, PRESET_NAMES, presets } from '../../games/catalog.ts';
import { gameTitle } from '../../games/wording.ts';
import { HomeClasses } from '../classes/home-classes.tsx';
import { HomePicture } from '../games/battleship/pictures.tsx';
import { screensOf } from '../games/screens.ts';
import { rich, speaker, t } from '../language/speaker.ts';
import { useSeats } from '../storage/seats.ts';
import { HomeTournaments } from '../tournament/home-tournaments.tsx';
import { Bunting } from '../ui/bunting.tsx';
import { Alert } from '../ui/notice.tsx';
import { useTitle } from '../ui/use-title.ts';
import { GameList } from './game-list.tsx';
import { lastLevel, ownPlayer, useStart } from './use-start.ts';

const RECENT = 3;

export function HomePage(): ReactNode {
  useTitle(t('home.title'));
  const seats = useSeats();
  const { start, starting, failure } = useStart();
  const playNow = (): void =>
    start(
      {
        preset: 'classic',
        players: [ownPlayer(), { computer: lastLevel.get() }],
        rewind: true,
      },
      { laidOut: true },
    );

  return (
    <div className="home">
      <section className="hero">
        <div className="stack">
          <Bunting />
          <h1>{rich('home.slogan', { em: (inner) => <em>{inner}</em> })}</h1>
          <p>{t('home.introduction')}</p>
          <div className="row">
            <button
              type="button"
              className="button primary large"
              aria-disabled={starting}
              onClick={playNow}
            >
              {t('home.playNowButton')}
            </button>
            <Link className="button large" to="/new?with=friend">
              {t('home.inviteButton')}
            </Link>
            <Link className="button large" to="/join">
              {t('home.codeButton')}
            </Link>
          </div>
          <Alert>{failure}</Alert>
        </div>
        <div className="hero-picture">
          <HomePicture name="hero" />
        </div>
      </section>

      {seats.length > 0 && (
        <section className="stack tight">
          <div className="row spread">
            <h2>{t('shell.yourGames')}</h2>
            {seats.length > RECENT && (
              <Link to="/games">{t('home.allGamesLink', { count: seats.length })}</Link>
            )}
          </div>
          <GameList seats={seats.slice(0, RECENT)} />
        </section>
      )}

      <div className="games">
        {GAME_NAMES.map((game) => (
          <Game key={game} game={game} />
        ))}
      </div>

      <div className="ways">
        <Link className="button" to="/puzzles/daily">
          {t('home.dailyLink')}
        </Link>
        <Link className="button" to="/puzzles">
          {t('home.puzzlesLink')}
        </Link>
      </div>

      <HomeClasses />
      <HomeTournaments />

      <section className="stack tight">
        <h2>{t('home.moreWaysTitle')}</h2>
        <div className="tiles">
          {GAME_NAMES.map((game) => {
            const { MoreWays } = screensOf({ game });
            return MoreWays && <MoreWays key={game} />;
          })}
        </div>
      </section>

      <p className="muted small home-foot">
        {rich('home.writeABot', { link: (inner) => <Link to="/workshop">{inner}</Link> })}
      </p>
    </div>
  );
}

const WAYS = [
  ['computer', Bot],
  ['friend', Link2],
  ['screen', Smartphone],
] as const;

function Game({ game }: { readonly game: GameName }): ReactNode {
  const { Picture, blurb } = screensOf({ game });
  const title = gameTitle(speaker, game);
  const preset = PRESET_NAMES.find((name) => presets[name].game === game);
  return (
    <section className="game card stack" aria-label={title}>
      <Picture />
      <div className="stack tight">
        <h2>{title}</h2>
        <p className="muted">{t(blurb)}</p>
      </div>
      <div className="ways">
        {WAYS.map(([way, Icon]) => (
          <Link key={way} className="button" to={`/new?preset=${preset}&with=${way}`}>
            <Icon /> {t(`home.opponent.${way}`)}
          </Link>
        ))}
      </div>
    </section>
  );
}
