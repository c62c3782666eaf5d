import { TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type GameName, PRESET_NAMES, presets } from '../../games/catalog.ts';
import { gameTitle } from '../../games/wording.ts';
import { speaker, t } from '../language/speaker.ts';
import { lastLevel } from '../pages/use-start.ts';
import { results } from '../storage/record.ts';
import { useStored } from '../storage/stored.ts';
import { nextLevel } from './results.ts';

/** Draws nothing until the player has outgrown a level. */
export function NextLevelOffer({ game }: { readonly game: GameName }): ReactNode {
  const all = useStored(results);
  const level = nextLevel(all, game);
  if (!level) return null;
  const preset =
    all.findLast((result) => result.game === game && result.level)?.preset ??
    PRESET_NAMES.find((name) => presets[name].game === game);
  return (
    <div className="card row spread">
      <p>{t('progress.outgrown', { game: gameTitle(speaker, game) })}</p>
      <Link
        className="button primary"
        to={`/new?preset=${preset}&with=computer`}
        onClick={() => lastLevel.set(level)}
      >
        <TrendingUp /> {t('progress.nextLevelButton', { level: t(`shell.level.${level}`) })}
      </Link>
    </div>
  );
}
