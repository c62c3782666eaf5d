import './home.css';
import { Bot, Link2, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { PinRow } from '../board/pin.tsx';
import { useSeats } from '../storage/seats.ts';
import { HomeTournaments } from '../tournament/place-list.tsx';
import { Bunting } from '../ui/bunting.tsx';
import { Alert } from '../ui/notice.tsx';
import { useTitle } from '../ui/use-title.ts';
import { GameList } from './game-list.tsx';
import { HomePicture } from './home-pictures.tsx';
import { lastLevel, ownPlayer, soloMatch, useStart } from './use-start.ts';

const RECENT = 3;

export function HomePage(): ReactNode {
  useTitle('Battleship and Kayles');
  const seats = useSeats();
  const { start, starting, failure } = useStart();
  const solo = useStart();
  const playNow = (): void =>
    start({
      preset: 'classic',
      players: [ownPlayer(), { computer: lastLevel.get() }],
      rewind: true,
    });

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
        <Game title="Battleship" preset="classic" picture={<HomePicture name="battleship" />}>
          Call your shots and sink the other fleet first. Classic, Salvo, Russian, or any board and
          fleet that you like.
        </Game>
        <Game title="Kayles" preset="kayles" picture={<PinRow row="!!!x!!x!!" />}>
          Knock down one pin, or two side by side, and take the last to win. A minute to learn, and
          no luck at all.
        </Game>
      </div>

      <HomeTournaments />

      <section className="stack tight">
        <h2>More ways to play</h2>
        <Alert>{solo.failure}</Alert>
        <div className="tiles">
          <button
            type="button"
            className="tile card"
            aria-busy={solo.starting}
            onClick={() => solo.start(soloMatch('solo'))}
          >
            <HomePicture name="solo" />
            <strong>Solo</strong>
            <span>Five hidden ships. How few shots will do?</span>
          </button>
          <button
            type="button"
            className="tile card"
            aria-busy={solo.starting}
            onClick={() => solo.start(soloMatch('trio'))}
          >
            <HomePicture name="trio" />
            <strong>Trio</strong>
            <span>A short hunt for three upright ships.</span>
          </button>
          <Link className="tile card" to="/parallax">
            <HomePicture name="parallax" />
            <strong>Parallax</strong>
            <span>Two players, open boards. One hit sinks.</span>
          </Link>
        </div>
      </section>

      <p className="muted small home-foot">
        Would you rather write a player than be one? <a href="/docs">Read the API</a>.
      </p>
    </div>
  );
}

interface GameProps {
  readonly title: string;
  readonly preset: string;
  readonly picture: ReactNode;
  readonly children: ReactNode;
}

const WAYS = [
  ['computer', 'Computer', Bot],
  ['friend', 'Friend', Link2],
  ['screen', 'One screen', Smartphone],
] as const;

function Game({ title, preset, picture, children }: GameProps): ReactNode {
  return (
    <section className="game card stack" aria-label={title}>
      {picture}
      <div className="stack tight">
        <h2>{title}</h2>
        <p className="muted">{children}</p>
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
