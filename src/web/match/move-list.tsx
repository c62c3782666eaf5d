import './move-list.css';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import type { MatchView, PastMove } from '../../match/view.ts';
import { screensOf } from '../games/screens.ts';
import { t } from '../language/speaker.ts';
import { moveNumber, nameOf, tellMove } from './narration.ts';

interface Props {
  /** The present. Moves after its ply lie ahead. */
  readonly match: MatchView;
  readonly moves: readonly PastMove[];
  readonly at: number;
  /** The earliest ply that can be chosen. */
  readonly from?: number;
  onChoose(ply: number): void;
}

/** Every move, as one tab stop with arrow keys, and buttons that step through them. */
export function MoveList({ match, moves, at, from = 0, onChoose }: Props): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const { MoveSummary } = screensOf(match);
  const last = Math.max(moves.length, from);
  const current = Math.min(at, last);
  const numberOf = (ply: number): number => moveNumber(match, ply) - from;

  useEffect(() => {
    const item = list.current?.querySelector<HTMLElement>(`[data-ply="${current}"]`);
    if (!item || !list.current) return;
    // Only the list scrolls: `scrollIntoView` would move the page too.
    const { scrollTop, clientHeight } = list.current;
    const { offsetTop, offsetHeight } = item;
    list.current.scrollTop = Math.min(
      offsetTop,
      Math.max(scrollTop, offsetTop + offsetHeight - clientHeight),
    );
    if (list.current.contains(document.activeElement)) item.focus({ preventScroll: true });
  }, [current]);

  function go(ply: number): void {
    if (ply >= from && ply <= last) onChoose(ply);
  }

  function steer(event: KeyboardEvent): void {
    const [back, on] = [current - 1, current + 1];
    const to = {
      ArrowUp: back,
      ArrowLeft: back,
      ArrowDown: on,
      ArrowRight: on,
      Home: from,
      End: last,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    go(to);
  }

  const item = (ply: number, label: string, content: ReactNode): ReactNode => (
    <li key={ply}>
      <button
        type="button"
        data-ply={ply}
        data-ahead={ply > match.ply}
        tabIndex={ply === current ? 0 : -1}
        aria-label={label}
        aria-current={ply === current}
        onKeyDown={steer}
        onClick={() => go(ply)}
      >
        <span className="move-number">{numberOf(ply) || ''}</span>
        {content}
      </button>
    </li>
  );

  const steps = [
    [t('match.moves.first'), from, ChevronFirst],
    [t('match.moves.previous'), current - 1, ChevronLeft],
    [t('match.moves.next'), current + 1, ChevronRight],
    [t('match.moves.last'), last, ChevronLast],
  ] as const;

  return (
    <div className="stack tight">
      <ol ref={list} className="moves plain-list" aria-label={t('match.moves.title')}>
        {item(from, t('match.moves.startingPosition'), t('match.moves.startingPosition'))}
        {moves.slice(from).map((past) =>
          item(
            past.ply,
            numberOf(past.ply)
              ? t('match.moves.itemLabel', {
                  number: numberOf(past.ply),
                  sentence: tellMove(match, past),
                })
              : tellMove(match, past),
            <>
              <bdi data-seat={past.seat}>{nameOf(match, past.seat)}</bdi>
              <span className="move-made">
                <MoveSummary match={match} past={past} />
              </span>
            </>,
          ),
        )}
      </ol>
      <div className="move-steps" dir="ltr">
        {steps.map(([label, ply, Icon]) => (
          <button
            key={label}
            type="button"
            className="button quiet"
            aria-label={label}
            aria-disabled={ply === current || ply < from || ply > last}
            onClick={() => go(ply)}
          >
            <Icon />
          </button>
        ))}
      </div>
    </div>
  );
}
