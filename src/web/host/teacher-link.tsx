import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../../client/connection.ts';
import type { TeacherLink } from '../../wire/class-answers.ts';
import { t } from '../language/speaker.ts';
import { client } from '../server/client.ts';
import { tellFailure } from '../server/tell-failure.ts';
import { OnceButton } from '../tournament/once-button.tsx';
import { DialogButton } from '../ui/dialog.tsx';
import { Alert } from '../ui/notice.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { hostToken } from './host-token.ts';

/** Only a hash of the lost link is stored, so recovering it means replacing it. */
export function TeacherLinkButton({ id }: { readonly id: string }): ReactNode {
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () =>
      call<TeacherLink>(client.as(hostToken.get()), 'POST', `/host/classes/${id}/teacher`),
  });
  return (
    <DialogButton label={t('host.teacherLink.title')} title={t('host.teacherLink.title')}>
      <p>{t('host.teacherLink.warning')}</p>
      {data ? (
        <ShareLink
          label={t('host.teacherLink.label')}
          path={`/c/${id}#token=${data.teacherToken}`}
        />
      ) : (
        <OnceButton className="button primary" disabled={isPending} onPress={mutate}>
          {t('host.teacherLink.confirmButton')}
        </OnceButton>
      )}
      <Alert>{error && tellFailure(error)}</Alert>
    </DialogButton>
  );
}
