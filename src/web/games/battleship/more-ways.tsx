import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { soloMatch, useStart } from '../../pages/use-start.ts';
import { Alert } from '../../ui/notice.tsx';
import { HomePicture } from './pictures.tsx';

const SOLO_GAMES = [
  ['solo', 'Solo', 'Five hidden ships. How few shots will do?'],
  ['trio', 'Trio', 'A short hunt for three upright ships.'],
] as const;

export function MoreWays(): ReactNode {
  const { start, starting, failure } = useStart();
  return (
    <>
      <Alert>{failure}</Alert>
      {SOLO_GAMES.map(([preset, title, gist]) => (
        <button
          key={preset}
          type="button"
          className="tile card"
          aria-busy={starting}
          onClick={() => start(soloMatch(preset))}
        >
          <HomePicture name={preset} />
          <strong>{title}</strong>
          <span>{gist}</span>
        </button>
      ))}
      <Link className="tile card" to="/parallax">
        <HomePicture name="parallax" />
        <strong>Parallax</strong>
        <span>Two players, open boards. One hit sinks.</span>
      </Link>
    </>
  );
}
