// What the tags in these pages' messages are drawn as.
import type { ReactNode } from 'react';

export function code(inner: ReactNode): ReactNode {
  return <code dir="ltr">{inner}</code>;
}

export function strong(inner: ReactNode): ReactNode {
  return <strong>{inner}</strong>;
}

/** Tells a list's buttons apart for those who do not see the row. */
export function unseen(inner: ReactNode): ReactNode {
  return <span className="visually-hidden">{inner}</span>;
}
