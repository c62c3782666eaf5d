export const MAX_NAME_LENGTH = 80;

const MAX_QUOTED_LENGTH = 40;

/** Shows a user's value inside an English sentence. */
export function quote(value: unknown): string {
  return shorten(spell(value));
}

/** So that an error never echoes a huge input. */
export function shorten(text: string): string {
  const characters = [...text.slice(0, 2 * MAX_QUOTED_LENGTH + 1)];
  const shown = characters.slice(0, MAX_QUOTED_LENGTH).join('');
  return characters.length > MAX_QUOTED_LENGTH ? `${shown}…` : shown;
}

function spell(value: unknown): string {
  if (value === undefined) return 'nothing';
  // JSON would write NaN as null.
  if (typeof value !== 'object' && typeof value !== 'string') return String(value);
  // Only the top level is shown: a deeply nested value would overflow the stack.
  return JSON.stringify(value, (_, inner: unknown) =>
    inner !== value && typeof inner === 'object' && inner !== null ? '…' : inner,
  );
}

/** "a, b or c". */
export function either(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

/** "1 ship", "2 ships". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A share this close to 1 differs from it only by rounding error. */
const WHOLE = 1 - 1e-9;

/** A share from 0 to 1, in percent. It never rounds to 0 or 100, which are kept for none and all. */
export function hundredths(share: number, digits = 0): string {
  const step = 10 ** -digits;
  const rounded = Math.round(share * 100 * 10 ** digits) * step;
  if (rounded === 0 && share > 0) return `<${step.toFixed(digits)}`;
  if (rounded === 100 && share < WHOLE) return `>${(100 - step).toFixed(digits)}`;
  return rounded.toFixed(digits);
}

/** "37%", or with one digit "36.8%". */
export function percent(share: number, digits = 0): string {
  return `${hundredths(share, digits)}%`;
}
