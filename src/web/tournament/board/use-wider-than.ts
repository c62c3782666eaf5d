import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export function useWiderThan(rem: number): boolean {
  return useSyncExternalStore(subscribe, () => matchMedia(`(width >= ${rem}rem)`).matches);
}
