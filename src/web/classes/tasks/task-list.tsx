import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '../../language/speaker.ts';
import { Paged } from '../../tournament/paged.tsx';
import type { InClass } from '../use-class.ts';
import { tellTerms } from './wording.ts';

const PER_PAGE = 8;

/** On the teacher's page. */
export function TaskList({ view: { id, tasks } }: InClass): ReactNode {
  return (
    <section className="card stack tight" aria-label={t('tasks.title')}>
      <div className="row spread">
        <h2>{t('tasks.title')}</h2>
        <Link className="button" to={`/c/${id}/tasks/new`}>
          <Plus /> {t('marking.set.title')}
        </Link>
      </div>
      {tasks.length === 0 && <p className="muted">{t('marking.set.about')}</p>}
      <Paged noun="tasks" size={PER_PAGE} items={tasks.toReversed()}>
        {(page) => (
          <ul className="class-rows plain-list">
            {page.map((task) => (
              <li key={task.id}>
                <div>
                  <Link to={`/c/${id}/tasks/${task.id}`}>
                    <bdi>{task.name}</bdi>
                  </Link>
                  <p className="muted small">{tellTerms(task)}</p>
                </div>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}
