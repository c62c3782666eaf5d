import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../ui/dialog.tsx';

interface Props {
  /** What is deleted, as in "Delete room 7b?". */
  readonly title: string;
  /** What goes with it. */
  readonly children: ReactNode;
  onDelete(): void;
}

export function DeleteButton({ title, children, onDelete }: Props): ReactNode {
  const label = (
    <>
      <Trash2 /> Delete<span className="visually-hidden"> {title}</span>
    </>
  );
  return (
    <DialogButton label={label} title={`Delete ${title}?`}>
      {(close) => (
        <>
          <p>{children}</p>
          <div className="row">
            <button type="button" className="button" onClick={close}>
              Keep it
            </button>
            <button
              type="button"
              className="button primary"
              onClick={() => {
                close();
                onDelete();
              }}
            >
              Delete for good
            </button>
          </div>
        </>
      )}
    </DialogButton>
  );
}
