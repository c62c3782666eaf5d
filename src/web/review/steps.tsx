import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { t } from '../language/speaker.ts';

/** A place among the shots or moves of a game, counted from 0. */
export interface Steps {
  readonly noun: 'shot' | 'move';
  readonly count: number;
  readonly at: number;
  onChoose(index: number): void;
}

/** Buttons and a slider. The arrow keys work too, wherever nothing else has a use for them. */
export function Stepper({ noun, count, at, onChoose }: Steps): ReactNode {
  const last = count - 1;
  const go = (index: number): void => onChoose(Math.max(0, Math.min(index, last)));

  const steer = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
    if (defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return;
    const closest = (selector: string): Element | null =>
      target instanceof Element ? target.closest(selector) : null;
    if (closest('input:not([type="checkbox"]), select, textarea, dialog')) return;
    const upright = closest('.moves') && { ArrowUp: at - 1, ArrowDown: at + 1 };
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last, ...upright }[key];
    if (to === undefined) return;
    event.preventDefault();
    go(to);
  });
  useEffect(() => {
    addEventListener('keydown', steer);
    return () => removeEventListener('keydown', steer);
  }, []);

  const button = (
    way: 'first' | 'previous' | 'next' | 'last',
    to: number,
    icon: ReactNode,
  ): ReactNode => (
    <button
      type="button"
      className="button icon"
      aria-label={t(`review.${noun}.${way}`)}
      aria-disabled={to === at || to < 0 || to > last}
      onClick={() => go(to)}
    >
      {icon}
    </button>
  );
  return (
    // As on any player, time runs from left to right in every language.
    <div className="stepper" dir="ltr">
      {button('first', 0, <ChevronFirst />)}
      {button('previous', at - 1, <ChevronLeft />)}
      <input
        type="range"
        aria-label={t(`review.${noun}.sliderLabel`)}
        min={1}
        max={count}
        value={at + 1}
        onChange={({ target }) => go(target.valueAsNumber - 1)}
      />
      {button('next', at + 1, <ChevronRight />)}
      {button('last', last, <ChevronLast />)}
    </div>
  );
}

/** Centres an element in the box that scrolls it. `scrollIntoView` would move the page too. */
export function scrollWithin(box: HTMLElement, item: Element): void {
  const [outer, inner] = [box.getBoundingClientRect(), item.getBoundingClientRect()];
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  box.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
}

export interface Row {
  readonly label: string;
  readonly content: ReactNode;
  /** Stands above the first of several steps that belong together. */
  readonly heading?: string | undefined;
}

interface ListProps extends Steps {
  readonly rows: readonly Row[];
}

/** Every step, as one tab stop. */
export function StepList({ noun, at, rows, onChoose }: ListProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const box = list.current!;
    const current = box.querySelectorAll('button')[at]!;
    scrollWithin(box, current);
    if (box.contains(document.activeElement)) current.focus({ preventScroll: true });
  }, [at]);
  const numbered = rows.map((row, index) => ({ ...row, number: index + 1 }));
  return (
    <ol ref={list} className="moves plain-list" aria-label={t(`review.${noun}.listLabel`)}>
      {numbered.map(({ label, content, heading, number }, index) => (
        <li key={number}>
          {heading && <p className="eyebrow">{heading}</p>}
          <button
            type="button"
            aria-label={t(`review.${noun}.itemLabel`, { number, label })}
            aria-current={index === at}
            tabIndex={index === at ? 0 : -1}
            onClick={() => onChoose(index)}
          >
            <span className="move-number">{number}</span>
            {content}
          </button>
        </li>
      ))}
    </ol>
  );
}
