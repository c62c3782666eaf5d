import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '../../language/speaker.ts';
import { soloMatch, useStart } from '../../pages/use-start.ts';
import { Alert } from '../../ui/notice.tsx';
import { HomePicture } from './pictures.tsx';

const SOLO_GAMES = ['solo', 'trio'] as const;

export function MoreWays(): ReactNode {
  const { start, starting, failure } = useStart();
  return (
    <>
      <Alert>{failure}</Alert>
      {SOLO_GAMES.map((preset) => (
        <button
          key={preset}
          type="button"
          className="tile card"
          aria-busy={starting}
          onClick={() => start(soloMatch(preset))}
        >
          <HomePicture name={preset} />
          <strong>{t(`game.preset.${preset}`)}</strong>
          <span>{t(`ways.gist.${preset}`)}</span>
        </button>
      ))}
      <Link className="tile card" to="/parallax">
        <HomePicture name="parallax" />
        <strong>{t('game.preset.parallax')}</strong>
        <span>{t('ways.gist.parallax')}</span>
      </Link>
    </>
  );
}
