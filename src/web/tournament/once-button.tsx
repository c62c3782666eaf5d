import type { ReactNode } from 'react';

interface Props {
  readonly className?: string;
  readonly disabled: boolean;
  readonly children: ReactNode;
  /** Without it, the button submits its form. */
  onPress?(): void;
}

/** The first click of a double one may be answered already, and the second would undo or repeat it. */
export function OnceButton({
  className = 'button',
  disabled,
  children,
  onPress,
}: Props): ReactNode {
  return (
    <button
      type={onPress ? 'button' : 'submit'}
      className={className}
      aria-disabled={disabled}
      onClick={(event) => (disabled || event.detail > 1 ? event.preventDefault() : onPress?.())}
    >
      {children}
    </button>
  );
}
