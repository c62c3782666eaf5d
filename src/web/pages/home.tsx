import './home.css';
import { Bot, Link2, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { GAME_NAMES, type GameName, PRESET_NAMES, presets } from '../../games/catalog.ts';
import { gameTitle } from '../../games/wording.ts';
import { HomePicture } from '../games/battleship/pictures.tsx';
import { screensOf } from '../games/screens.ts';
import { speaker } from '../language/speaker.ts';
import { useSeats } from '../storage/seats.ts';
import { HomeTournaments } from '../tournament/place-list.tsx';
import { Bunting } from '../ui/bunting.tsx';
import { Alert } from '../ui/notice.tsx';
import { useTitle } from '../ui/use-title.ts';
import { GameList } from './game-list.tsx';
import { lastLevel, ownPlayer, useStart } from './use-start.ts';

const RECENT = 3;

export function HomePage(): ReactNode {
  useTitle('Battleship and Kayles');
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
          <h1>
            Hide a fleet. <em>Find theirs.</em>
          </h1>
          <p>
            Battleship and Kayles, against the computer or a friend, by your own house rules. No
            account needed.
          </p>
          <div className="row">
            <button
              type="button"
              className="button primary large"
              aria-disabled={starting}
              onClick={playNow}
            >
              Play now
            </button>
            <Link className="button large" to="/new?with=friend">
              Invite a friend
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
            <h2>Your games</h2>
            {seats.length > RECENT && <Link to="/games">All {seats.length}</Link>}
          </div>
          <GameList seats={seats.slice(0, RECENT)} />
        </section>
      )}

      <div className="games">
        {GAME_NAMES.map((game) => (
          <Game key={game} game={game} />
        ))}
      </div>

      <HomeTournaments />

      <section className="stack tight">
        <h2>More ways to play</h2>
        <div className="tiles">
          {GAME_NAMES.map((game) => {
            const { MoreWays } = screensOf({ game });
            return MoreWays && <MoreWays key={game} />;
          })}
        </div>
      </section>

      <p className="muted small home-foot">
        Would you rather write a player than be one? <Link to="/write-a-bot">Write a bot</Link>
      </p>
    </div>
  );
}

const WAYS = [
  ['computer', 'Computer', Bot],
  ['friend', 'Friend', Link2],
  ['screen', 'One screen', Smartphone],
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
        <p className="muted">{blurb}</p>
      </div>
      <div className="ways">
        {WAYS.map(([way, label, Icon]) => (
          <Link key={way} className="button" to={`/new?preset=${preset}&with=${way}`}>
            <Icon /> {label}
          </Link>
        ))}
      </div>
    </section>
  );
}
