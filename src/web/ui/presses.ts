// Where the screen was last pressed, by which a page that has just changed can tell a stray press.

/** How far from its mark a finger may land. */
const REACH_PIXELS = 24;
/** Taps at one spot that follow each other sooner than this are one gesture. */
const DOUBLE_TAP_MS = 500;

let previous: PointerEvent | undefined;
let last: PointerEvent | undefined;
/** The tap that began the present run of quick taps, and what it landed on. */
let first: { readonly press: PointerEvent; readonly control: Element | null } | undefined;
let isStray = false;

function controlOf({ target }: Event): Element | null {
  return (target as Element).closest('button, a, label, summary');
}

function notePress(press: PointerEvent): void {
  [previous, last] = [last, press];
  const isQuick = press.timeStamp - (previous?.timeStamp ?? 0) < DOUBLE_TAP_MS;
  if (!first || press.pointerType === 'mouse' || !isQuick || !isRepeatedPress()) {
    first = { press, control: controlOf(press) };
  }
  const { control, press: began } = first;
  isStray =
    began !== press &&
    control !== null &&
    !control.contains(document.elementFromPoint(began.clientX, began.clientY));
}

/**
 * The rest of a double tap was meant for what its first tap pressed. If that has gone, as a curtain
 * does, or has been covered by a dialog, then whatever has come in its place is not pressed.
 */
export function ignoreStrayTaps(): void {
  document.addEventListener('pointerdown', notePress, { capture: true });
  document.addEventListener(
    'click',
    (click) => {
      if (!isStray || click.detail === 0) return;
      click.preventDefault();
      click.stopPropagation();
    },
    { capture: true },
  );
}

/** True if the last press on `control` was the second of a double tap, or a later one. */
export function isDoubleTap(control: Element): boolean {
  return first?.control === control && first.press !== last;
}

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
