import type { ReactNode } from 'react';
import { t } from '../language/speaker.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { Alert } from '../ui/notice.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { useArePlacesUnsaved } from './places.ts';

/** The token has left the address bar, so without storage a reload would lose it. */
export function UnsavedPlace({
  id,
  token,
}: {
  readonly id: string;
  readonly token: string;
}): ReactNode {
  if (!useArePlacesUnsaved()) return null;
  return (
    <div className="row">
      <Alert>{t('event.unsaved.warning')}</Alert>
      <DialogButton label={t('event.unsaved.showButton')} title={t('event.unsaved.title')}>
        <ShareLink label={t('event.unsaved.linkLabel')} path={`/t/${id}#token=${token}`} />
      </DialogButton>
    </div>
  );
}
