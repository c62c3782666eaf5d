/** The narrowest box shows this many letters from the start of a name, beside its distinct part. */
const ALWAYS_SHOWN = 7;
/** A name of this length is never cut. */
const SHORT = 12;
const DISTINCT_LENGTHS = [4, 6];

/** A flag, or a character with its accents and joined emoji. Firefox 115 has no `Intl.Segmenter`. */
const LETTER = /\p{Regional_Indicator}{2}|.(?:\p{Mark}|\p{Emoji_Modifier}|\u200d.)*/gsu;

/** Arabic letters change their shape to join, which they cannot do across two boxes. */
const JOINING = /^\p{Script=Arabic}/u;

/**
 * Splits a label around a few letters that no label with the same beginning has. Cut anywhere else,
 * it can still be only one entrant's. Without such labels it is all `start`.
 */
export function splitLabel(
  label: string,
  labels: readonly string[],
): [start: string, distinct?: string, end?: string] {
  const letters = [...(label.match(LETTER) ?? [])];
  if (letters.length <= SHORT) return [label];
  const part = (from: number, to?: number): string => letters.slice(from, to).join('');
  const joins = (at: number): boolean => [at - 1, at].every((i) => JOINING.test(letters[i] ?? ''));
  const around = (from: number, to: number): [string, string, string] => {
    if (joins(from)) return around(from - 1, to);
    return joins(to) ? around(from, to + 1) : [part(0, from), part(from, to), part(to)];
  };
  const beginning = part(0, ALWAYS_SHOWN).toLowerCase();
  const alike = labels
    .filter((other) => other !== label)
    .map((other) => other.toLowerCase())
    .filter((other) => other.startsWith(beginning));
  if (alike.length === 0) return [label];
  const places = [...letters.keys()].slice(ALWAYS_SHOWN);
  const wordStarts = places.filter((place) => letters[place - 1] === ' ');
  for (const length of DISTINCT_LENGTHS) {
    const from = [...wordStarts, letters.length - length, ...places].find((place) => {
      const distinct = part(place, place + length).toLowerCase();
      return alike.every((other) => !other.includes(distinct));
    });
    if (from === undefined) continue;
    // An ellipsis would take the room of the last two letters.
    const to = from + length + 2 >= letters.length ? letters.length : from + length;
    return around(from, to);
  }
  // Such as "Kim Lee 1" beside "Kim Lee 10".
  return around(letters.length - DISTINCT_LENGTHS[0]!, letters.length);
}
