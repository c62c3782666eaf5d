import type { ReactNode } from 'react';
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
      <Alert>This browser cannot store your link. Keep a copy of it, or a reload loses it.</Alert>
      <DialogButton label="Show my link" title="Keep this link">
        <ShareLink label="Your link" path={`/t/${id}#token=${token}`} />
      </DialogButton>
    </div>
  );
}
