import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useNavigate } from 'react-router';
import { call } from '../../../client/connection.ts';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import type { CreatedClass } from '../../../wire/class-answers.ts';
import { hostToken } from '../../host/host-token.ts';
import { rich, t } from '../../language/speaker.ts';
import { client } from '../../server/client.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import { useSite } from '../../server/use-site.ts';
import { useRoster } from '../../tournament/form/use-roster.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { code } from '../../tournament/tags.tsx';
import { Bunting } from '../../ui/bunting.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { CheckField, TextField } from '../../ui/fields.tsx';
import { Alert } from '../../ui/notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { keepLink } from '../links.ts';
import { RosterFields } from './roster-fields.tsx';

export default function NewClassPage(): ReactNode {
  if (!useSite()?.hostOnly || hostToken.get()) return <NewClass />;
  return (
    <DeadEnd title={t('teacher.new.hostOnly.title')}>
      {rich('teacher.new.hostOnly.text', { code, command: 'regatta host' })}
    </DeadEnd>
  );
}

function NewClass(): ReactNode {
  useTitle(t('teacher.new.title'));
  const navigate = useNavigate();
  const [name, setName] = useState('');
  const [newcomers, setNewcomers] = useState(false);
  const reading = useRoster('', {});
  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      const members = (await reading.names()).map((each) => ({ name: each }));
      const body = { name: name.trim(), members, newcomers };
      return call<CreatedClass>(client.as(hostToken.get()), 'POST', '/classes', { body });
    },
    onSuccess({ id, teacherToken: token }) {
      keepLink({ id, name, token, role: 'teacher', unkept: true });
      navigate(`/c/${id}/teacher`);
    },
  });
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!isPending) mutate();
  }
  return (
    <form className="card stack narrow" onSubmit={submit}>
      <Bunting />
      <h1>{t('teacher.new.title')}</h1>
      <p className="muted">{t('teacher.new.introduction')}</p>
      <TextField
        label={t('teacher.settings.name')}
        required
        pattern=".*\S.*"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      <RosterFields reading={reading} />
      <CheckField
        label={t('teacher.settings.newcomers')}
        value={newcomers}
        onChange={setNewcomers}
      />
      <Alert>{error && tellFailure(error)}</Alert>
      <OnceButton className="button primary large" disabled={isPending}>
        {t('teacher.new.createButton')}
      </OnceButton>
    </form>
  );
}
