import './puzzles.css';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { DIFFICULTIES } from '../../computer/puzzler.ts';
import type { GameName } from '../../games/catalog.ts';
import { gameTitle } from '../../games/wording.ts';
import { LESSONS } from '../games/lessons.ts';
import { TRAINERS } from '../games/trainers.ts';
import { speaker, t } from '../language/speaker.ts';
import { attempts, lessonId, mistakes, openMistakes, outcomeOf } from '../progress/attempts.ts';
import { useStored } from '../storage/stored.ts';
import { useTitle } from '../ui/use-title.ts';
import { dailyId, streakOn, today } from './daily.ts';
import { difficultyReached, solvedOf } from './ladder.ts';

/** `/puzzles`: all that there is to practise, and how far the player has come. */
export default function PuzzlesPage(): ReactNode {
  useTitle(t('home.puzzlesLink'));
  const all = useStored(attempts);
  const open = openMistakes(useStored(mistakes), all);
  const day = today();
  return (
    <div className="stack training">
      <h1>{t('home.puzzlesLink')}</h1>
      <div className="practice-list">
        <Entry
          to="/puzzles/daily"
          title={t('home.dailyLink')}
          done={outcomeOf(all, dailyId(day)) === 'solved'}
        >
          {t('puzzles.daily.streak', { count: streakOn(all, day) })}
        </Entry>
        <Entry to="/puzzles/mistakes" title={t('puzzles.mistakes.title')}>
          {t('puzzles.mistakes.open', { count: open.length })}
        </Entry>
      </div>
      <h2>{t('lessons.heading')}</h2>
      <div className="practice-list">
        {LESSONS.map(({ name }, at) => (
          <Entry
            key={name}
            to={`/lessons/${name}`}
            title={t(`lessons.title.${name}`)}
            done={outcomeOf(all, lessonId(name)) === 'solved'}
          >
            {t('lessons.number', { number: at + 1 })}
          </Entry>
        ))}
      </div>
      {Object.entries(TRAINERS).map(([game, { kinds }]) => (
        <section key={game} className="stack">
          <h2>{t('puzzles.ofGame', { game: gameTitle(speaker, game as GameName) })}</h2>
          <div className="practice-list">
            {kinds.map((kind) => (
              <Entry key={kind} to={`/puzzles/${kind}`} title={t(`puzzles.kind.${kind}`)}>
                {t('puzzles.reached', {
                  difficulty: difficultyReached(all, kind),
                  most: DIFFICULTIES.length,
                  solved: solvedOf(all, kind),
                })}
              </Entry>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

interface EntryProps {
  readonly to: string;
  readonly title: string;
  readonly done?: boolean;
  readonly children: ReactNode;
}

function Entry({ to, title, done, children }: EntryProps): ReactNode {
  return (
    <Link className="card" to={to}>
      <strong>{title}</strong> <span className="muted">{children}</span>
      {done && <CircleCheck role="img" aria-hidden={false} aria-label={t('puzzles.done')} />}
    </Link>
  );
}
