import type { CSSProperties, ReactNode } from 'react';

interface Props {
  readonly items: number;
  readonly columns: number;
  /** The room that one item needs, in ems. */
  readonly cell: readonly [width: number, height: number];
  readonly children: ReactNode;
}

/** On a projector, sets its content in the largest type at which all of it is on the screen. */
export function Fitted({ items, columns, cell: [width, height], children }: Props): ReactNode {
  const across = Math.max(1, columns);
  const size = {
    '--across': across,
    '--width': across * width,
    '--height': Math.max(1, Math.ceil(items / across)) * height,
  };
  return (
    <div className="fitted" style={size as CSSProperties}>
      {children}
    </div>
  );
}
