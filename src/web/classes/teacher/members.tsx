import { useMutation } from '@tanstack/react-query';
import { Check, Lock, UserPlus } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import type { MemberView } from '../../../classes/view.ts';
import { t } from '../../language/speaker.ts';
import { randomToken } from '../../server/client.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import { useRoster } from '../../tournament/form/use-roster.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { Dialog, DialogButton } from '../../ui/dialog.tsx';
import { Alert } from '../../ui/notice.tsx';
import { NameButtons } from '../name-buttons.tsx';
import type { Teaching } from '../opened-class.tsx';
import { askClass } from '../use-class.ts';
import { MemberFile } from './member-file.tsx';
import { RosterFields } from './roster-fields.tsx';

/** Who is in. Each name opens all that can be done about that member. */
export function Members(teaching: Teaching): ReactNode {
  const { view, you } = teaching;
  const [opened, open] = useState<string>();
  const member = [...view.members, ...you.former].find(({ id }) => id === opened);
  const count = view.members.filter(({ present }) => present).length;
  const close = (): void => open(undefined);
  const add = (
    <>
      <UserPlus /> {t('teacher.members.addButton')}
    </>
  );
  return (
    <section className="card stack" aria-label={t('teacher.members.label')}>
      <div className="row spread">
        <h2 aria-live="polite">{t('teacher.members.here', { count, all: view.members.length })}</h2>
        <DialogButton label={add} title={t('teacher.members.addButton')}>
          {(done) => <Addition {...teaching} onDone={done} />}
        </DialogButton>
      </div>
      <NameButtons
        members={view.members}
        detail={(each) => <State member={each} />}
        onPick={({ id }) => open(id)}
      />
      <p className="muted small">{t('teacher.members.hint')}</p>
      {you.former.length > 0 && (
        <details>
          <summary>{t('teacher.members.state.removed')}</summary>
          <NameButtons members={you.former} onPick={({ id }) => open(id)} />
        </details>
      )}
      <Dialog title={member?.label ?? ''} open={member !== undefined} onClose={close}>
        {member && <MemberFile {...teaching} member={member} onDone={close} />}
      </Dialog>
    </section>
  );
}

function State({
  member: { locked, present, hasPin },
}: {
  readonly member: MemberView;
}): ReactNode {
  const state = locked ? 'locked' : present ? 'present' : hasPin ? 'away' : 'new';
  return (
    <span className="member-state" data-state={state}>
      {locked ? <Lock /> : present && <Check />} {t(`teacher.members.state.${state}`)}
    </span>
  );
}

function Addition({ view, token, onDone }: Teaching & { onDone(): void }): ReactNode {
  const reading = useRoster('', {});
  const [key] = useState(randomToken);
  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      const members = (await reading.names()).map((name) => ({ name }));
      await askClass(view.id, token, 'POST', '/members', { members, key });
    },
    onSuccess: onDone,
  });
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    mutate();
  }
  return (
    <form className="stack" onSubmit={submit}>
      <RosterFields reading={reading} />
      <Alert>{error && tellFailure(error)}</Alert>
      <OnceButton className="button primary" disabled={isPending || !reading.roster}>
        {t('teacher.members.addButton')}
      </OnceButton>
    </form>
  );
}
