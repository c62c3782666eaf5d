import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { GameName } from '../../games/catalog.ts';
import type { BotLanguage } from '../../kit/source.ts';
import { t } from '../language/speaker.ts';
import { spelt, workshopOf } from './games.ts';

const PRINTING = { python: 'print(…)', javascript: 'console.log(…)' };

export function completionsOf(game: GameName, language: BotLanguage): string[] {
  return workshopOf(game).reference.flatMap(
    ([code]) => spelt(code, language).match(/\w+\.\w+/g) ?? [],
  );
}

/** All that the kit offers a bot. */
export function Reference({
  game,
  language,
}: {
  readonly game: GameName;
  readonly language: BotLanguage;
}): ReactNode {
  const entries = [...workshopOf(game).reference, [PRINTING[language], 'kit.print'] as const];
  return (
    <details className="card workshop-reference" open>
      <summary>{t('kit.title')}</summary>
      <dl>
        {entries.map(([code, meaning]) => (
          <div key={code}>
            <dt>
              <code dir="ltr">{spelt(code, language)}</code>
            </dt>
            <dd>{t(meaning)}</dd>
          </div>
        ))}
      </dl>
      <p>
        <Link to="/write-a-bot">{t('workshop.onYourComputer')}</Link>
      </p>
    </details>
  );
}
