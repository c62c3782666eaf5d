import { BookOpen, Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { EventView } from '../../../classes/view.ts';
import { t } from '../../language/speaker.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { Alert } from '../../ui/notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { EventList } from '../event-list.tsx';
import { AsTeacher, type Teaching } from '../opened-class.tsx';
import { Season } from '../season-table.tsx';
import { TaskList } from '../tasks/task-list.tsx';
import { useClassRequest } from '../use-class.ts';
import { ConfirmedButton } from './confirmed-button.tsx';
import { Lesson } from './lesson.tsx';
import { Members } from './members.tsx';
import { NextEvent } from './next-event.tsx';
import { SettingsButton } from './settings.tsx';
import { KeepYourLink, LinksButton } from './sharing.tsx';

export default function TeacherPage(): ReactNode {
  return <AsTeacher>{(teaching) => <Desk {...teaching} />}</AsTeacher>;
}

function Desk(teaching: Teaching): ReactNode {
  const { view } = teaching;
  useTitle(view.name);
  return (
    <div className="stack">
      <div className="row spread">
        <h1>
          <bdi>{view.name}</bdi>
        </h1>
        <div className="row">
          <Link className="button" to={`/c/${view.id}/projector`} target="_blank">
            <Presentation /> {t('teacher.projector.button')}
          </Link>
          <Link className="button" to={`/c/${view.id}/gradebook`}>
            <BookOpen /> {t('teacher.gradebook.title')}
          </Link>
          <LinksButton {...teaching} />
          <SettingsButton {...teaching} />
        </div>
      </div>
      <KeepYourLink {...teaching} />
      <div className="class-columns">
        <div className="stack">
          <Lesson {...teaching} />
          <NextEvent {...teaching} />
          <Members {...teaching} />
        </div>
        <div className="stack">
          <Season view={view} whole>
            <NewSeason {...teaching} />
          </Season>
          <TaskList {...teaching} />
          <EventList view={view} control={(event) => <Counting {...teaching} event={event} />} />
        </div>
      </div>
    </div>
  );
}

function NewSeason(teaching: Teaching): ReactNode {
  const { events, tasks, season } = teaching.view;
  const { send, failure } = useClassRequest(teaching);
  if (![events, tasks].some((list) => list.at(-1)?.season === season.number)) return null;
  return (
    <div className="row">
      <ConfirmedButton
        words={t('teacher.season.newButton')}
        warning={t('teacher.season.newWarning')}
        onConfirm={() => send('POST', '/seasons')}
      />
      <Alert>{failure}</Alert>
    </div>
  );
}

function Counting({ event, ...teaching }: Teaching & { readonly event: EventView }): ReactNode {
  const { send, busy, failure } = useClassRequest(teaching);
  return (
    <>
      <Alert>{failure}</Alert>
      <OnceButton
        className="button quiet"
        disabled={busy}
        onPress={() => send('POST', `/events/${event.id}`, { counts: !event.counts })}
      >
        {t(event.counts ? 'teacher.season.leaveOutButton' : 'teacher.season.countButton')}
      </OnceButton>
    </>
  );
}
