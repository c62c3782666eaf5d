import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';

const PAGE = 64;
const TURN_MS = 8000;

/** How far each list has turned. It goes on from there when Rotate next brings it round. */
const turnsMade = new Map<string, number>();

interface Props<T> {
  /** What the items are, in the plural. */
  readonly noun: string;
  readonly items: readonly T[];
  readonly size?: number;
  /** On a projector: the pages that hold such an item come round by themselves, until someone turns. */
  turnsTo?: ((item: T) => boolean) | undefined;
  children(page: readonly T[]): ReactNode;
}

/** Draws a long list a page at a time, so that the largest field costs no more than a class. */
export function Paged<T>({ noun, items, size = PAGE, turnsTo, children }: Props<T>): ReactNode {
  const [wanted, setWanted] = useState<number>();
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const round = [
    ...new Set(items.flatMap((item, at) => (turnsTo?.(item) ? Math.floor(at / size) : []))),
  ];
  const turns = useTurns(noun, wanted === undefined && round.length > 1);
  const page = Math.min(wanted ?? round[turns % round.length] ?? 0, last);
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
        <div className="row pager screen-only">
          {turn(page - 1, 'Previous', <ChevronLeft />)}
          {turn(page + 1, 'Next', <ChevronRight />)}
          <span className="muted" aria-live={wanted === undefined ? 'off' : 'polite'}>
            {size === 1
              ? `Part ${page + 1} of ${items.length}`
              : `${page * size + 1} to ${page * size + shown.length} of ${items.length} ${noun}`}
          </span>
        </div>
      )}
      {children(shown)}
    </>
  );
}

function useTurns(list: string, turning: boolean): number {
  const [turns, setTurns] = useState(turnsMade.get(list) ?? 0);
  useEffect(() => {
    if (!turning) return undefined;
    turnsMade.set(list, turns + 1);
    const timer = setTimeout(() => setTurns(turns + 1), TURN_MS);
    return () => clearTimeout(timer);
  }, [list, turning, turns]);
  return turns;
}
