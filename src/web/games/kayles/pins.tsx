import { type CSSProperties, type KeyboardEvent, type ReactNode, useState } from 'react';
import type { Seat } from '../../../core/seat.ts';
import { DOWN, type Row } from '../../../games/kayles/row.ts';
import { t } from '../../language/speaker.ts';
import { Pin } from './pin.tsx';

export interface PinsProps {
  readonly row: Row;
  readonly chosen?: readonly number[];
  /** The pins that each seat felled with its last move. */
  readonly latest?: ReadonlyMap<number, Seat>;
  /** Something laid over a pin, such as a hint, and the words that stand for it. */
  readonly overlay?:
    | ((pin: number) => { readonly content: ReactNode; readonly words?: string } | undefined)
    | undefined;
  readonly onPick?: ((pin: number) => void) | undefined;
}

/** Draws a Kayles row and reports picks. It is one tab stop, with arrow keys inside. */
export function Pins({ row, chosen = [], latest, overlay, onPick }: PinsProps): ReactNode {
  const [stop, setStop] = useState(0);
  const pins = [...row].map((state, pin) => ({ pin, down: state === DOWN }));

  function steer(event: KeyboardEvent<HTMLElement>, from: number): void {
    const buttons = [...event.currentTarget.parentElement!.querySelectorAll('button')];
    const perLine = buttons.filter(({ offsetTop }) => offsetTop === buttons[0]!.offsetTop).length;
    const to = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      ArrowUp: from - perLine,
      ArrowDown: from + perLine,
      Home: 0,
      End: row.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons[to]?.focus();
  }

  return (
    <div
      className="lane"
      dir="ltr"
      role="toolbar"
      aria-label={t('kayles.rowLabel')}
      data-long={row.length > 14}
      style={{ '--pins': row.length } as CSSProperties}
    >
      {pins.map(({ pin, down }) => {
        const over = overlay?.(pin);
        return (
          <button
            key={pin}
            type="button"
            data-seat={latest?.get(pin)}
            tabIndex={pin === Math.min(stop, row.length - 1) ? 0 : -1}
            aria-label={labelPin(pin, down, over?.words)}
            aria-pressed={chosen.includes(pin)}
            aria-disabled={down || !onPick}
            onKeyDown={(event) => steer(event, pin)}
            onFocus={() => setStop(pin)}
            onClick={() => down || onPick?.(pin)}
          >
            <Pin down={down} />
            <span className="pin-number">{pin}</span>
            {over && (
              <span className="pin-overlay" aria-hidden="true">
                {over.content}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

function labelPin(pin: number, down: boolean, remark: string | undefined): string {
  if (down) return t('kayles.pinLabel.down', { pin });
  return remark
    ? t('kayles.pinLabel.withRemark', { pin, remark })
    : t('kayles.pinLabel.standing', { pin });
}
