import { useEffect } from 'react';

/** A press that moves less than this is a tap. */
export const SLOP_PIXELS = 8;

/**
 * Keeps a finger's movement from the browser during a drag. Chromium takes a quick drag for a
 * fling, whatever `touch-action` says, and spends the next tap on stopping it.
 */
export function useNoFling(isDragging: () => boolean): void {
  useEffect(() => {
    const keepTouch = (event: TouchEvent): void => {
      if (isDragging()) event.preventDefault();
    };
    // React's own touch listeners are passive, so they cannot prevent anything.
    document.addEventListener('touchmove', keepTouch, { passive: false });
    return () => document.removeEventListener('touchmove', keepTouch);
  }, [isDragging]);
}
