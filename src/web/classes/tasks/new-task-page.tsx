import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useNavigate } from 'react-router';
import { t } from '../../language/speaker.ts';
import type { RulesChoice } from '../../rules/choice.ts';
import { RulesForm, useVariant } from '../../rules/rules-form.tsx';
import { randomToken } from '../../server/client.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { Alert } from '../../ui/notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { BackToClass } from '../class-token.tsx';
import { AsTeacher, type Teaching } from '../opened-class.tsx';
import { requestOf, TaskFields } from './task-fields.tsx';
import { workOf } from './use-work.ts';

export default function NewTaskPage(): ReactNode {
  return <AsTeacher>{(teaching) => <TaskForm {...teaching} />}</AsTeacher>;
}

function TaskForm(teaching: Teaching): ReactNode {
  const { view } = teaching;
  useTitle(t('marking.set.title'));
  const navigate = useNavigate();
  const [key] = useState(randomToken);
  const [heading, setHeading] = useState(() => ({
    name: t('marking.set.usualName', { number: view.tasks.length + 1 }),
    deadline: '',
  }));
  const [choice, setChoice] = useState<RulesChoice>({ preset: 'classic', rules: {} });
  const variant = useVariant(choice);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => workOf(teaching).setTask({ ...requestOf(heading), ...choice, key }),
    onSuccess: ({ id }) => navigate(`/c/${view.id}/tasks/${id}`, { replace: true }),
  });
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    mutate();
  }
  return (
    <form className="stack narrow" onSubmit={submit}>
      <div className="row spread">
        <h1>{t('marking.set.title')}</h1>
        <BackToClass id={view.id} />
      </div>
      <div className="card stack">
        <TaskFields value={heading} onChange={setHeading} />
        <RulesForm twoPlayers choice={choice} variant={variant} onChange={setChoice} />
        <Alert>{error && tellFailure(error)}</Alert>
        <OnceButton className="button primary large" disabled={isPending || !variant.ok}>
          {t('marking.set.button')}
        </OnceButton>
      </div>
    </form>
  );
}
