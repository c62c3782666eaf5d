import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../language/speaker.ts';
import { DialogButton } from '../ui/dialog.tsx';

interface Props {
  /** For a screen reader, such as "Delete room 7b". */
  readonly label: string;
  readonly question: string;
  /** What goes with it. */
  readonly children: ReactNode;
  onDelete(): void;
}

export function DeleteButton({ label, question, children, onDelete }: Props): ReactNode {
  const face = (
    <>
      <Trash2 /> <span aria-hidden>{t('host.delete.button')}</span>
      <span className="visually-hidden">{label}</span>
    </>
  );
  return (
    <DialogButton label={face} title={question}>
      {(close) => (
        <>
          <p>{children}</p>
          <div className="row">
            <button type="button" className="button" onClick={close}>
              {t('host.delete.keepButton')}
            </button>
            <button
              type="button"
              className="button primary"
              onClick={() => {
                close();
                onDelete();
              }}
            >
              {t('host.delete.confirmButton')}
            </button>
          </div>
        </>
      )}
    </DialogButton>
  );
}
