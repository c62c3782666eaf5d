import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '../../language/speaker.ts';
import { useSuccessor } from '../use-successor.ts';
import { useDesk } from './desk-context.ts';

export function RunAgain({ token }: { readonly token: string }): ReactNode {
  const { view } = useDesk();
  const successor = useSuccessor(view.successor, token);
  if (successor === undefined) return null;
  return (
    <section className="card row spread" aria-label={t('desk.again.label')}>
      {successor ? (
        <>
          <p>{t('event.wasRunAgain')}</p>
          <Link className="button primary" to={`/t/${successor}#token=${token}`}>
            {t('event.openSuccessor')}
          </Link>
        </>
      ) : (
        <>
          <p>{t('desk.again.invitation')}</p>
          <Link className="button primary" to={`/t/${view.id}/again`}>
            <RotateCw /> {t('desk.again.button')}
          </Link>
        </>
      )}
    </section>
  );
}
