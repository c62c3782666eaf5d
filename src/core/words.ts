export const MAX_NAME_LENGTH = 80;

const MAX_QUOTED_LENGTH = 40;

/** Shows a user's value inside a sentence, cut short so that an error never echoes a huge input. */
export function quote(value: unknown): string {
  const characters = [...spell(value).slice(0, 2 * MAX_QUOTED_LENGTH + 1)];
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
