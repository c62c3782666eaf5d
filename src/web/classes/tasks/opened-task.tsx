import './tasks.css';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { TaskDesk } from '../../../classes/tasks.ts';
import { t } from '../../language/speaker.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { Loading } from '../../ui/loading.tsx';
import { BackToClass } from '../class-token.tsx';
import { AsTeacher, type Teaching } from '../opened-class.tsx';
import { useTaskDesk } from './use-work.ts';

export interface AtTask extends Teaching {
  readonly task: TaskDesk;
}

interface Props {
  children(atTask: AtTask): ReactNode;
}

/** For the teacher's pages of the task that the address names. */
export function OpenedTask({ children }: Props): ReactNode {
  return <AsTeacher>{(teaching) => <Fetched {...teaching}>{children}</Fetched>}</AsTeacher>;
}

function Fetched({ children, ...teaching }: Teaching & Props): ReactNode {
  const { data, error } = useTaskDesk(teaching, useParams().task ?? '');
  if (data) return children({ ...teaching, task: data });
  if (!error) return <Loading />;
  return (
    <DeadEnd title={t('marking.noTask')} action={<BackToClass id={teaching.view.id} />}>
      {tellFailure(error)}
    </DeadEnd>
  );
}
