import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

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

/** Why something was not done. It draws nothing while there is nothing to say. */
export function Alert({ children }: Props): ReactNode {
  if (!children) return null;
  return (
    <p className="notice bad" role="alert">
      <TriangleAlert />
      <span>{children}</span>
    </p>
  );
}
