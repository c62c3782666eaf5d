import { useLayoutEffect } from 'react';

/** Lets a page's styles reach the shell around it, as `:root[data-page="KIND"]`. */
export function usePageKind(kind: 'projector' | 'cards'): void {
  useLayoutEffect(() => {
    document.documentElement.dataset.page = kind;
    return () => document.documentElement.removeAttribute('data-page');
  }, [kind]);
}
