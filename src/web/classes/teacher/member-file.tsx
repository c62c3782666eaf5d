import { type ReactNode, type SubmitEvent, useState } from 'react';
import type { MemberView } from '../../../classes/view.ts';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import { t } from '../../language/speaker.ts';
import { PrivateDownload } from '../../server/private-download.tsx';
import { OnceButton } from '../../tournament/once-button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Alert } from '../../ui/notice.tsx';
import type { Teaching } from '../opened-class.tsx';
import { useClassRequest } from '../use-class.ts';
import { ConfirmedButton } from './confirmed-button.tsx';

interface Props extends Teaching {
  readonly member: MemberView;
  onDone(): void;
}

export function MemberFile({ member, onDone, ...teaching }: Props): ReactNode {
  const { view, token, you } = teaching;
  const { send, busy, failure } = useClassRequest(teaching);
  const [name, setName] = useState(member.name);
  const path = `/members/${member.id}`;
  const isRemoved = you.former.some(({ id }) => id === member.id);
  const action = (route: string, words: string): ReactNode => (
    <OnceButton disabled={busy} onPress={() => send('POST', `${path}/${route}`, undefined, onDone)}>
      {words}
    </OnceButton>
  );
  function rename(event: SubmitEvent): void {
    event.preventDefault();
    send('POST', `${path}/rename`, { name }, onDone);
  }
  return (
    <>
      {member.hasPin && (
        <div className="stack tight">
          {action('reset-pin', t('teacher.member.resetButton'))}
          <p className="muted small">{t('teacher.member.resetNote')}</p>
        </div>
      )}
      {member.signedIn && action('sign-out', t('teacher.member.signOutButton'))}
      {isRemoved && action('restore', t('teacher.member.restoreButton'))}
      <form className="class-form" onSubmit={rename}>
        <TextField
          label={t('member.season.name')}
          required
          autoComplete="off"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={setName}
        />
        <OnceButton disabled={busy}>{t('teacher.member.renameButton')}</OnceButton>
      </form>
      <Alert>{failure}</Alert>
      <PrivateDownload
        path={`/api/v1/classes/${view.id}${path}/export`}
        token={token}
        fileName={`${member.label}.json`}
      >
        {t('teacher.member.exportButton')}
      </PrivateDownload>
      <details>
        <summary>{t('teacher.member.leaving')}</summary>
        <div className="stack tight">
          {!isRemoved && (
            <>
              <p className="small">{t('teacher.member.removeNote')}</p>
              {action('remove', t('teacher.member.removeButton'))}
            </>
          )}
          <p className="small">{t('teacher.member.eraseNote')}</p>
          <ConfirmedButton
            words={t('teacher.member.eraseButton')}
            warning={t('teacher.member.eraseNote')}
            onConfirm={() => send('DELETE', path, undefined, onDone)}
          />
        </div>
      </details>
    </>
  );
}
