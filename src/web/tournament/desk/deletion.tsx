import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { DeleteButton } from '../../host/delete-button.tsx';
import { t } from '../../language/speaker.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import { Alert } from '../../ui/notice.tsx';
import { forgetPlace } from '../places.ts';
import { useDesk } from './desk-context.ts';

export function Deletion(): ReactNode {
  const { view, desk } = useDesk();
  const navigate = useNavigate();
  const { mutate, error } = useMutation({
    mutationFn: () => desk.delete(),
    onSuccess() {
      forgetPlace(view.id);
      navigate(view.class ? `/c/${view.class}/teacher` : '/', { replace: true });
    },
  });
  return (
    <div className="row">
      <DeleteButton
        label={t('desk.delete.buttonLabel')}
        question={t('desk.delete.question')}
        onDelete={mutate}
      >
        {t('desk.delete.warning')}
      </DeleteButton>
      <Alert>{error && tellFailure(error)}</Alert>
    </div>
  );
}
