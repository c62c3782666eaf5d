import { Info, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';

interface Props {
  readonly children: ReactNode;
}

export function Notice({ children }: Props): ReactNode {
  return (
    <p className="notice">
      <Info />
      <span>{children}</span>
    </p>
  );
}

interface AlertProps extends Props {
  /** Scrolls it into view, for an alert that may be far from what was pressed. */
  readonly reveal?: boolean;
}

/** Why something was not done. It draws nothing while there is nothing to say. */
export function Alert({ children, reveal = false }: AlertProps): ReactNode {
  const alert = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (reveal && children) alert.current?.scrollIntoView({ block: 'nearest' });
  }, [reveal, children]);
  if (!children) return null;
  return (
    <p ref={alert} className="notice bad" role="alert">
      <TriangleAlert />
      <span>{children}</span>
    </p>
  );
}
