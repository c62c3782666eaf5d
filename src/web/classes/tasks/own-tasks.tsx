import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type HandIn, latestHandIns, type TaskView } from '../../../classes/tasks.ts';
import { basePresetOf } from '../../../games/wording.ts';
import { t } from '../../language/speaker.ts';
import { formatChoice } from '../../rules/choice.ts';
import { Paged } from '../../tournament/paged.tsx';
import type { InClass } from '../use-class.ts';
import { Standing, Version } from './standing.tsx';
import { useHandIns } from './use-work.ts';
import { tellTerms } from './wording.ts';

const PER_PAGE = 4;

/** Opens the workshop with a task and its rules. */
export function queryOf({ id, variant }: TaskView): URLSearchParams {
  const query = formatChoice({ preset: basePresetOf(variant), rules: { ...variant.rules } });
  query.set('task', id);
  return query;
}

/** On a member's page: each task, with their own mark. */
export function OwnTasks({ member, ...inClass }: InClass & { readonly member: string }): ReactNode {
  const { data } = useHandIns(inClass, member);
  const { tasks } = inClass.view;
  if (tasks.length === 0) return null;
  return (
    <section className="card stack tight" aria-label={t('tasks.title')}>
      <h2>{t('tasks.title')}</h2>
      <Paged noun="tasks" size={PER_PAGE} items={tasks.toReversed()}>
        {(page) => (
          <ul className="class-rows own-tasks plain-list">
            {page.map((task) => (
              <li key={task.id}>
                <div>
                  <h3>
                    <bdi>{task.name}</bdi>
                  </h3>
                  <p className="muted small">{tellTerms(task)}</p>
                  {data && <OwnStanding task={task} handIns={data} />}
                </div>
                <Link className="button" to={`/workshop?${queryOf(task)}`}>
                  {t('tasks.openButton')}
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}

interface Props {
  readonly task: TaskView;
  /** One member's. */
  readonly handIns: readonly HandIn[];
}

export function OwnStanding({ task, handIns }: Props): ReactNode {
  const [latest] = latestHandIns(task, handIns).values();
  if (!latest) return <p className="small">{t('tasks.notHandedIn')}</p>;
  return (
    <>
      <Version handIn={latest} />
      <Standing handIn={latest} />
    </>
  );
}
