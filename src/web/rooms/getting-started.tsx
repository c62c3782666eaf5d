import type { ReactNode } from 'react';
import type { ExerciseName } from '../../wire/room.ts';
import { nameExercise } from '../../wire/room-wording.ts';
import { speaker, t } from '../language/speaker.ts';
import { useSite } from '../server/use-site.ts';

const COMMANDS: Readonly<Record<ExerciseName, (base: string) => string>> = {
  'one-endpoint': (base) =>
    `curl ${base}/battleship -d '{"ships":[{"x":2,"y":1,"size":3,"direction":"H"}]}'`,
  'numeric-board': (base) => `curl ${base}/create-game -d '[[0,9],[2,4],[3,5]]'`,
  blinkayles: (base) => `curl -X POST ${base}/game`,
};

export function GettingStarted({ name }: { readonly name: string }): ReactNode {
  const base = `${useSite()?.origin ?? location.origin}/rooms/${name}`;
  return (
    <section className="card stack tight">
      <h2>{t('rooms.start.title')}</h2>
      <dl className="room-lines">
        <dt className="eyebrow">{t('rooms.start.baseUrl')}</dt>
        <dd>
          <code dir="ltr">{base}</code>
        </dd>
        {Object.entries(COMMANDS).map(([exercise, line]) => [
          <dt key={exercise} className="eyebrow">
            {t('rooms.start.tryExercise', {
              exercise: nameExercise(speaker, exercise as ExerciseName),
            })}
          </dt>,
          <dd key={line(base)}>
            <code dir="ltr">{line(base)}</code>
          </dd>,
        ])}
      </dl>
      <p className="muted small">{t('rooms.start.note')}</p>
    </section>
  );
}
