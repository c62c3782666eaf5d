import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { t } from '../language/speaker.ts';

const PAGE = 64;
const TURN_MS = 8000;

/** How far each list has turned. It goes on from there when Rotate next brings it round. */
const turnsMade = new Map<string, number>();

interface Props<T> {
  /** What the items are. The parts of a bracket come one at a time. */
  readonly noun:
    | 'cards'
    | 'entrants'
    | 'names'
    | 'pairings'
    | 'players'
    | 'sums'
    | 'tasks'
    | 'tournaments'
    | 'parts';
  /** Tells apart two lists of one kind that turn by themselves. */
  readonly name?: string;
  readonly items: readonly T[];
  readonly size?: number;
  /** On a projector: the pages that hold such an item come round by themselves, until someone turns. */
  turnsTo?: ((item: T) => boolean) | undefined;
  children(page: readonly T[]): ReactNode;
}

/** Draws a long list a page at a time, so that the largest field costs no more than a class. */
export function Paged<T>({
  noun,
  name = noun,
  items,
  size = PAGE,
  turnsTo,
  children,
}: Props<T>): ReactNode {
  const [wanted, setWanted] = useState<number>();
  const range = useId();
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const round = [
    ...new Set(items.flatMap((item, at) => (turnsTo?.(item) ? Math.floor(at / size) : []))),
  ];
  const turns = useTurns(name, wanted === undefined && round.length > 1);
  const page = Math.min(wanted ?? round[turns % round.length] ?? 0, last);
  const shown = items.slice(page * size, (page + 1) * size);
  const turn = (to: number, label: string, icon: ReactNode): ReactNode => {
    const exists = to >= 0 && to <= last;
    return (
      <button
        type="button"
        className="button icon"
        aria-label={label}
        aria-describedby={range}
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
          {turn(page - 1, t('places.pager.previous'), <ChevronLeft />)}
          {turn(page + 1, t('places.pager.next'), <ChevronRight />)}
          <span id={range} className="muted" aria-live={wanted === undefined ? 'off' : 'polite'}>
            {noun === 'parts'
              ? t('places.pager.bracketPart', { part: page + 1, count: items.length })
              : t(`places.pager.${noun}`, {
                  first: page * size + 1,
                  last: page * size + shown.length,
                  count: items.length,
                })}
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
