import './curtain.css';
import { Eye } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Seat } from '../../core/seat.ts';
import type { MatchView } from '../../match/view.ts';
import { screensOf } from '../games/screens.ts';
import { t } from '../language/speaker.ts';
import { isUnderLastPress } from '../ui/presses.ts';
import { nameOf } from './narration.ts';

const SETTLING_MS = 1000;

interface Props {
  readonly match: MatchView;
  readonly seat: Seat;
  onLift(): void;
}

/** Stands between two people's turns. It shows only what both may see. */
export function Curtain({ match, seat, onLift }: Props): ReactNode {
  const name = nameOf(match, seat);
  const { PublicView } = screensOf(match);
  const heading = useRef<HTMLHeadingElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [dodging, setDodging] = useState(false);
  const [settled, setSettled] = useState(false);

  // Neither Enter nor a press meant for the board may show one player's secrets to the other. So
  // the button keeps clear of the focus and the finger, and works only once the pressing has stopped.
  useLayoutEffect(() => {
    heading.current?.focus();
    setDodging(isUnderLastPress(button.current!));
  }, []);
  useEffect(() => {
    if (settled) return undefined;
    let timer: number;
    function waitAfresh(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => setSettled(true), SETTLING_MS);
    }
    waitAfresh();
    addEventListener('pointerdown', waitAfresh);
    return () => {
      clearTimeout(timer);
      removeEventListener('pointerdown', waitAfresh);
    };
  }, [settled]);

  return (
    <div className="curtain">
      <div className="stack">
        <h2 ref={heading} tabIndex={-1}>
          {t('match.curtain.title', { name })}
        </h2>
        <p>{t('match.curtain.text')}</p>
        <button
          type="button"
          className="button primary large"
          ref={button}
          data-dodging={dodging}
          aria-disabled={!settled}
          onClick={() => settled && onLift()}
        >
          <Eye /> {t('match.curtain.liftButton', { name })}
        </button>
      </div>
      <Suspense>{PublicView && <PublicView match={match} seat={seat} />}</Suspense>
    </div>
  );
}
