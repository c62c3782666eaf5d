import './pins.css';
import type { ReactNode } from 'react';
import { DOWN, type Row } from '../../../games/kayles/row.ts';

const BODY =
  'M20 2c6 0 9 5 9 11 0 7-4 11-4 17 0 10 13 20 13 38 0 12-5 22-8 30H10C7 90 2 80 2 68c0-18 13-28 13-38 0-6-4-10-4-17 0-6 3-11 9-11z';

export function Pin({ down }: { readonly down: boolean }): ReactNode {
  return (
    <svg className="pin" data-down={down} viewBox="0 0 40 100" aria-hidden="true">
      <path className="pin-body" d={BODY} />
      <path className="pin-shade" d="M27 44c5 8 9 14 9 24 0 11-4 20-7 28h-6c6-14 10-32 4-52z" />
      <path className="pin-bands" d="M14.6 25h10.8M14.8 33h10.4" />
    </svg>
  );
}

/** A picture of a short row, not for playing on. */
export function PinRow({ row }: { readonly row: Row }): ReactNode {
  const pins = [...row].map((state, pin) => ({ pin, down: state === DOWN }));
  return (
    <div className="pin-row" dir="ltr">
      {pins.map(({ pin, down }) => (
        <span key={pin}>
          <Pin down={down} />
        </span>
      ))}
    </div>
  );
}
