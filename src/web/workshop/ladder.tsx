import { Check, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { markingOf } from '../../computer/diagnose.ts';
import type { Variant } from '../../games/catalog.ts';
import type { BotLanguage } from '../../kit/source.ts';
import { t } from '../language/speaker.ts';
import { tellBand } from '../league/wording.ts';
import { tellComputer } from '../match/names.ts';
import { useStored } from '../storage/stored.ts';
import { RUNG_GAMES, type Rung } from './game-workshop.ts';
import { codeOf, workshopOf } from './games.ts';
import { beatenRungs } from './saved.ts';

interface Props {
  readonly variant: Variant;
  readonly language: BotLanguage;
  onChallenge(rung: Rung): void;
}

/** The lowest rung that is not yet beaten lies open. None is locked. */
export function Ladder({ variant, language, onChallenge }: Props): ReactNode {
  const beaten = useStored(beatenRungs);
  const { rungs } = workshopOf(variant.game);
  const next = rungs.find(({ id }) => !beaten.includes(id));
  const nameOf = ({ opponent }: Rung): string =>
    opponent === 'expert'
      ? tellComputer(opponent)
      : tellBand(markingOf(variant).references[opponent]!.band)!;
  return (
    <section className="card stack tight">
      <h2>{t('workshop.ladder.title')}</h2>
      <ol className="plain-list workshop-ladder">
        {rungs.map((rung) => (
          <li key={rung.id}>
            <details open={rung === next}>
              <summary>
                {t(rung.title)}{' '}
                {beaten.includes(rung.id) && (
                  <span className="badge lit">
                    <Check /> {t('workshop.ladder.beaten')}
                  </span>
                )}
              </summary>
              <div className="stack tight">
                <p>{t(rung.lesson)}</p>
                <details>
                  <summary>{t('workshop.ladder.showCode')}</summary>
                  <pre className="bot-output" dir="ltr">
                    {codeOf(variant.game, rung.id, language).trimEnd()}
                  </pre>
                </details>
                <p className="muted small">
                  {t('workshop.ladder.goal', {
                    opponent: nameOf(rung),
                    needed: rung.winsNeeded,
                    games: RUNG_GAMES,
                  })}
                </p>
                <button type="button" className="button" onClick={() => onChallenge(rung)}>
                  <Swords /> {t('workshop.ladder.challenge')}
                </button>
              </div>
            </details>
          </li>
        ))}
      </ol>
    </section>
  );
}
