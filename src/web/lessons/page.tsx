import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useParams } from 'react-router';
import { LESSONS } from '../games/lessons.ts';
import type { Lesson } from '../games/trainer.ts';
import { t } from '../language/speaker.ts';
import { lessonId, noteAttempt } from '../progress/attempts.ts';
import { TrainingPage } from '../puzzles/training-page.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';

/** `/lessons/{name}`. */
export default function LessonPage(): ReactNode {
  const { name } = useParams();
  const lesson = LESSONS.find((each) => each.name === name);
  if (lesson) return <Steps lesson={lesson} />;
  return <DeadEnd title={t('shell.noPage.title')}>{t('shell.noPage.text')}</DeadEnd>;
}

function Steps({ lesson }: { readonly lesson: Lesson }): ReactNode {
  const { name, steps } = lesson;
  const [at, setAt] = useState(0);
  const step = steps[at];
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];

  function goOn(): void {
    if (at + 1 === steps.length) noteAttempt({ id: lessonId(name), tries: 1, outcome: 'solved' });
    setAt(at + 1);
  }
  const next = (
    <button type="button" className="button primary" onClick={goOn}>
      {t('lessons.continueButton')} <ArrowRight />
    </button>
  );
  const place = step ? t('lessons.step', { step: at + 1, steps: steps.length }) : t('puzzles.done');
  return (
    <TrainingPage title={t(`lessons.title.${name}`)} place={place}>
      {step ? (
        <step.Step key={at} teaching={t(step.teaching)} next={next} />
      ) : (
        <div className="card stack">
          <p>{t(`lessons.moral.${name}`)}</p>
          <div className="row">
            {following && (
              <Link className="button primary" to={`/lessons/${following.name}`}>
                {t('lessons.nextButton', { title: t(`lessons.title.${following.name}`) })}
              </Link>
            )}
            <Link className="button" to="/new">
              {t('shell.startGameButton')}
            </Link>
          </div>
        </div>
      )}
    </TrainingPage>
  );
}
