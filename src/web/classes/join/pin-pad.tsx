import {
  Anchor,
  Bird,
  Delete,
  Fish,
  Heart,
  Moon,
  Rabbit,
  Sailboat,
  Star,
  Sun,
  Turtle,
} from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { t } from '../../language/speaker.ts';

const PLACES = [0, 1, 2, 3];

/** Children remember these and not the digits, so no picture may ever move to another digit. */
const PICTURES = [
  ['1', 'boat', Sailboat],
  ['2', 'fish', Fish],
  ['3', 'star', Star],
  ['4', 'sun', Sun],
  ['5', 'heart', Heart],
  ['6', 'turtle', Turtle],
  ['7', 'bird', Bird],
  ['8', 'moon', Moon],
  ['9', 'rabbit', Rabbit],
  ['0', 'anchor', Anchor],
] as const;

interface Props {
  /** Shows what was pressed, for someone who must learn it. */
  readonly shows: boolean;
  readonly busy: boolean;
  /** Called at the fourth press, which also empties the pad. */
  onPin(pin: string): void;
}

/** Each key is both a picture and a digit. It is no field, so no browser offers to keep the PIN. */
export function PinPad({ shows, busy, onPin }: Props): ReactNode {
  const [pin, setPin] = useState('');
  function press(digit: string): void {
    if (busy) return;
    const isLast = pin.length === PLACES.length - 1;
    setPin(isLast ? '' : pin + digit);
    if (isLast) onPin(pin + digit);
  }
  const undo = (): void => setPin(pin.slice(0, -1));
  const hear = useEffectEvent(({ key, code, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent) => {
    if (ctrlKey || metaKey || altKey || repeat) return;
    // On a French or an Arabic keyboard, the key with a digit on it may type something else.
    const digit = /^\d$/.exec(key)?.[0] ?? /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    if (digit) press(digit);
    else if (key === 'Backspace') undo();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => hear(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <div className="pin-pad" dir="ltr">
      <div className="pin-places" aria-hidden>
        {PLACES.map((place) => {
          const [, name, Picture] = PICTURES.find(([digit]) => shows && digit === pin[place]) ?? [];
          return (
            <span key={place} data-picture={name} data-filled={busy || place < pin.length}>
              {Picture && <Picture />}
            </span>
          );
        })}
      </div>
      <p className="visually-hidden" role="status">
        {t('join.pin.progress', { count: pin.length })}
      </p>
      {PICTURES.map(([digit, name, Picture]) => (
        <button
          key={digit}
          type="button"
          className="button"
          data-picture={name}
          aria-label={`${digit} ${t(`join.picture.${name}`)}`}
          onClick={() => press(digit)}
        >
          <Picture /> <span className="digit">{digit}</span>
        </button>
      ))}
      <button type="button" className="button quiet" aria-label={t('join.pin.undo')} onClick={undo}>
        <Delete />
      </button>
    </div>
  );
}
