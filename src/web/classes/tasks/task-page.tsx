import { useMutation } from '@tanstack/react-query';
import { Pencil, Swords } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { t } from '../../language/speaker.ts';
import { RulesSummary } from '../../rules/rules-summary.tsx';
import { PrivateDownload } from '../../server/private-download.tsx';
import { tellFailure } from '../../server/tell-failure.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Alert } from '../../ui/notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { BackToClass } from '../class-token.tsx';
import { ConfirmedButton } from '../teacher/confirmed-button.tsx';
import { HandInList } from './hand-in-list.tsx';
import { MarkControls } from './mark-controls.tsx';
import { type AtTask, OpenedTask } from './opened-task.tsx';
import { headingOf, requestOf, TaskFields } from './task-fields.tsx';
import { useMarking } from './use-marking.ts';
import { refreshHandIns, workOf } from './use-work.ts';
import { tellTerms } from './wording.ts';

export default function TaskPage(): ReactNode {
  return <OpenedTask>{(atTask) => <Desk {...atTask} />}</OpenedTask>;
}

function Desk(atTask: AtTask): ReactNode {
  const { view, token, task } = atTask;
  useTitle(task.name);
  const marker = useMarking(workOf(atTask), task);
  return (
    <div className="stack">
      <div className="row spread">
        <div>
          <h1>
            <bdi>{task.name}</bdi>
          </h1>
          <p className="muted">{tellTerms(task)}</p>
        </div>
        <div className="row">
          <BackToClass id={view.id} />
          <DialogButton
            title={t('marking.change.button')}
            label={
              <>
                <Pencil /> {t('marking.change.button')}
              </>
            }
          >
            {(close) => <Change {...atTask} onDone={close} />}
          </DialogButton>
        </div>
      </div>
      <div className="class-columns">
        <section className="card stack" aria-label={t('marking.handIns')}>
          <MarkControls {...marker} handIns={task.handIns} members={view.members.length} />
          <HandInList {...atTask} marker={marker} />
        </section>
        <div className="stack">
          {task.handIns.length > 0 && (
            <div className="card stack tight">
              {task.handIns.length > 1 && (
                <Link className="button" to="contest" target="_blank">
                  <Swords /> {t('marking.contest.button')}
                </Link>
              )}
              <PrivateDownload
                path={`/api/v1/classes/${view.id}/tasks/${task.id}/hand-ins.zip`}
                token={token}
                fileName={`${task.name}.zip`}
              >
                {t('marking.downloadButton')}
              </PrivateDownload>
            </div>
          )}
          <div className="card">
            <RulesSummary variant={task.variant} />
          </div>
        </div>
      </div>
    </div>
  );
}

function Change({ onDone, ...atTask }: AtTask & { onDone(): void }): ReactNode {
  const { view, task } = atTask;
  const navigate = useNavigate();
  const [heading, setHeading] = useState(headingOf(task));
  const saving = useMutation({
    mutationFn: () => workOf(atTask).changeTask(task.id, requestOf(heading)),
    onSuccess: () => refreshHandIns().then(onDone),
  });
  const deleting = useMutation({
    mutationFn: () => workOf(atTask).deleteTask(task.id),
    onSuccess: () => navigate(`/c/${view.id}/teacher`, { replace: true }),
  });
  const error = saving.error ?? deleting.error;
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    saving.mutate();
  }
  return (
    <form className="stack" onSubmit={submit}>
      <TaskFields value={heading} onChange={setHeading} />
      <Alert>{error && tellFailure(error)}</Alert>
      <div className="row spread">
        <OnceButton className="button primary" disabled={saving.isPending}>
          {t('marking.change.saveButton')}
        </OnceButton>
        <ConfirmedButton
          words={t('marking.change.deleteButton')}
          warning={t('marking.change.deleteWarning')}
          onConfirm={deleting.mutate}
        />
      </div>
    </form>
  );
}
