import { shorten } from '../core/words.ts';
import { MAX_ROSTER_NAMES } from './limits.ts';
import type { Warning } from './roster.ts';

/** More remarks than this help nobody. */
export const MOST_LISTED = 100;

/** What an organiser should check in a list of names. */
export function warningsAbout(names: readonly string[]): (Warning | false)[] {
  const namesakes = new Map<string, { name: string; count: number }>();
  for (const name of names) {
    const seen = namesakes.get(name.toLowerCase());
    if (seen) seen.count++;
    else namesakes.set(name.toLowerCase(), { name, count: 1 });
  }
  const garbled = names.filter((name) => /\ufffd|\?\?|[ÃÐ][\u00a1-\u00bf]/.test(name));
  return [
    names.length === 0 && { code: 'no-names' },
    names.length > MAX_ROSTER_NAMES && {
      code: 'too-many-names',
      values: { most: MAX_ROSTER_NAMES },
    },
    garbled.length > 0 && {
      code: 'damaged-letters',
      values: { count: garbled.length, name: shorten(garbled[0]!) },
    },
    ...[...namesakes.values()]
      .filter(({ count }) => count > 1)
      .slice(0, MOST_LISTED)
      .map(
        ({ name, count }): Warning => ({
          code: 'namesakes',
          values: { name: shorten(name), count },
        }),
      ),
  ];
}
