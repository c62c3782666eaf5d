import { X } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';

interface Props {
  /** What the button that opens the dialog says. */
  readonly label: ReactNode;
  readonly className?: string;
  readonly title: string;
  readonly children: ReactNode | ((close: () => void) => ReactNode);
}

/** A button and the modal dialog that it opens. The browser traps and restores the focus. */
export function DialogButton({ label, className = 'button', title, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);
  const heading = useId();
  const close = (): void => dialog.current?.close();
  const show = (): void => {
    setOpen(true);
    dialog.current?.showModal();
  };
  return (
    <>
      <button type="button" className={className} aria-haspopup="dialog" onClick={show}>
        {label}
      </button>
      <dialog
        ref={dialog}
        className="card dialog"
        aria-labelledby={heading}
        onClose={() => setOpen(false)}
      >
        <div className="stack">
          <div className="row spread">
            <h2 id={heading}>{title}</h2>
            <button type="button" className="button quiet icon" aria-label="Close" onClick={close}>
              <X />
            </button>
          </div>
          {open && (typeof children === 'function' ? children(close) : children)}
        </div>
      </dialog>
    </>
  );
}
