import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

const PAGE = 64;

interface Props<T> {
  /** What the items are, in the plural. */
  readonly noun: string;
  readonly items: readonly T[];
  readonly size?: number;
  children(page: readonly T[]): ReactNode;
}

/** Draws a long list a page at a time, so that the largest field costs no more than a class. */
export function Paged<T>({ noun, items, size = PAGE, children }: Props<T>): ReactNode {
  const [wanted, setWanted] = useState(0);
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = Math.min(wanted, last);
  const shown = items.slice(page * size, (page + 1) * size);
  const turn = (to: number, label: string, icon: ReactNode): ReactNode => {
    const exists = to >= 0 && to <= last;
    return (
      <button
        type="button"
        className="button icon"
        aria-label={`${label} ${noun}`}
        aria-disabled={!exists}
        onClick={() => exists && setWanted(to)}
      >
        {icon}
      </button>
    );
  };
  return (
    <>
      {last > 0 && (
        <div className="row screen-only">
          {turn(page - 1, 'Previous', <ChevronLeft />)}
          {turn(page + 1, 'Next', <ChevronRight />)}
          <span className="muted" aria-live="polite">
            {page * size + 1} to {page * size + shown.length} of {items.length} {noun}
          </span>
        </div>
      )}
      {children(shown)}
    </>
  );
}
