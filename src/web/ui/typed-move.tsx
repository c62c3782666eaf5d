import { type ReactNode, type SubmitEvent, useState } from 'react';

interface Props {
  readonly label: string;
  readonly placeholder: string;
  /** What the button says. */
  readonly action: ReactNode;
  /** The controls of a seat that must wait keep the focus, so they are not truly disabled. */
  readonly waiting?: boolean;
  readonly secondary?: boolean;
  /** Returns whether the text was taken. Text that was not stays, to be corrected. */
  onSubmit(text: string): boolean;
}

/** The way to a move that needs no board: type it, and press Enter. */
export function TypedMove(props: Props): ReactNode {
  const { label, placeholder, action, waiting = false, secondary = false, onSubmit } = props;
  const [text, setText] = useState('');
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!waiting && onSubmit(text.trim())) setText('');
  }
  return (
    <form className="typed-move" onSubmit={submit}>
      <input
        className="input"
        aria-label={label}
        // A cell or a pin runs from left to right, and the placeholder as the page does.
        dir={text ? 'ltr' : undefined}
        placeholder={placeholder}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button
        type="submit"
        className={secondary ? 'button' : 'button primary'}
        aria-disabled={waiting}
      >
        {action}
      </button>
    </form>
  );
}
