import { type DOMAttributes, type PointerEvent, useRef } from 'react';
import { SLOP_PIXELS, useNoFling } from '../../../ui/use-no-fling.ts';

/**
 * Handlers that tell how far across an element, from 0 to 1, it is pressed or swiped. A swipe up or
 * down still scrolls the page.
 */
export function useScrub(onScrub: (across: number) => void): DOMAttributes<Element> {
  const press = useRef<{ x: number; y: number; sideways: boolean }>(undefined);
  useNoFling(() => press.current?.sideways === true);

  function follow({ buttons, clientX, clientY, currentTarget }: PointerEvent): void {
    if (buttons !== 1 || !press.current) return;
    const { x, y } = press.current;
    press.current.sideways ||= Math.abs(clientX - x) > Math.max(Math.abs(clientY - y), SLOP_PIXELS);
    const { left, width } = currentTarget.getBoundingClientRect();
    onScrub((clientX - left) / width);
  }

  function letGo(): void {
    press.current = undefined;
  }

  return {
    onPointerDown(event) {
      press.current = { x: event.clientX, y: event.clientY, sideways: false };
      follow(event);
    },
    onPointerMove: follow,
    onPointerUp: letGo,
    onPointerCancel: letGo,
  };
}
