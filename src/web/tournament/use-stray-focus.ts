import { type RefObject, useEffect, useRef } from 'react';

/** A ref to the element that takes the focus when a new `scene` has removed whatever held it. */
export function useStrayFocus<T extends HTMLElement>(scene: string): RefObject<T | null> {
  const element = useRef<T>(null);
  const shown = useRef<string>(undefined);
  useEffect(() => {
    if (shown.current !== scene && document.activeElement === document.body) {
      element.current?.focus({ preventScroll: true });
    }
    shown.current = scene;
  }, [scene]);
  return element;
}
