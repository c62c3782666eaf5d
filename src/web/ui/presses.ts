// Where the screen was last pressed, by which a page that has just changed can tell a stray press.

/** How far from its mark a finger may land. */
const REACH_PIXELS = 24;

let previous: PointerEvent | undefined;
let last: PointerEvent | undefined;

document.addEventListener(
  'pointerdown',
  (press) => {
    [previous, last] = [last, press];
  },
  { capture: true },
);

export function isUnderLastPress(element: Element): boolean {
  if (!last) return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const { clientX: x, clientY: y } = last;
  return Math.max(left - x, x - right, top - y, y - bottom) < REACH_PIXELS;
}

/** True if the last two presses were at one spot. */
export function isRepeatedPress(): boolean {
  if (!previous || !last) return false;
  return (
    Math.hypot(last.clientX - previous.clientX, last.clientY - previous.clientY) < REACH_PIXELS
  );
}
