import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { t } from '../language/speaker.ts';

interface DialogProps {
  readonly title: string;
  readonly open: boolean;
  readonly children: ReactNode;
  onClose(): void;
}

/** A modal dialog. The browser traps and restores the focus. */
export function Dialog({ title, open, children, onClose }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    if (open) dialog.current?.showModal();
    else dialog.current?.close();
  }, [open]);
  return (
    <dialog
      ref={dialog}
      className="card dialog"
      aria-labelledby={heading}
      // React passes on the closing of a dialog inside this one.
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <div className="stack">
        <div className="row spread">
          <h2 id={heading}>{title}</h2>
          <button
            type="button"
            className="button quiet icon"
            aria-label={t('shell.close')}
            onClick={onClose}
          >
            <X />
          </button>
        </div>
        {open && children}
      </div>
    </dialog>
  );
}

interface ButtonProps {
  /** What the button that opens the dialog says. */
  readonly label: ReactNode;
  readonly className?: string;
  readonly title: string;
  readonly children: ReactNode | ((close: () => void) => ReactNode);
}

export function DialogButton({
  label,
  className = 'button',
  title,
  children,
}: ButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        type="button"
        className={className}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      <Dialog title={title} open={open} onClose={close}>
        {open && (typeof children === 'function' ? children(close) : children)}
      </Dialog>
    </>
  );
}

export interface Confirmation {
  readonly title: string;
  readonly detail: string;
  /** What the two buttons say. */
  readonly yes: string;
  readonly no: string;
}

/** A dialog to put on the page, and the function that asks a question in it. */
export function useConfirm(): [
  dialog: ReactNode,
  confirm: (asked: Confirmation) => Promise<boolean>,
] {
  const [asked, setAsked] = useState<Confirmation & { resolve(agreed: boolean): void }>();
  function answer(agreed: boolean): void {
    asked?.resolve(agreed);
    setAsked(undefined);
  }
  const dialog = (
    <Dialog title={asked?.title ?? ''} open={asked !== undefined} onClose={() => answer(false)}>
      <p>{asked?.detail}</p>
      <div className="row">
        <button type="button" className="button primary" onClick={() => answer(true)}>
          {asked?.yes}
        </button>
        <button type="button" className="button" onClick={() => answer(false)}>
          {asked?.no}
        </button>
      </div>
    </Dialog>
  );
  return [dialog, (question) => new Promise((resolve) => setAsked({ ...question, resolve }))];
}
