import { counted, quote } from '../core/words.ts';
import { MAX_ROSTER_NAMES } from './limits.ts';

/** More remarks than this help nobody. */
export const MOST_LISTED = 100;

/** What an organiser should check in a list of names. */
export function warningsAbout(names: readonly string[]): (string | false)[] {
  const namesakes = new Map<string, { name: string; count: number }>();
  for (const name of names) {
    const seen = namesakes.get(name.toLowerCase());
    if (seen) seen.count++;
    else namesakes.set(name.toLowerCase(), { name, count: 1 });
  }
  const garbled = names.filter((name) => /\ufffd|\?\?|[ÃÐ][\u00a1-\u00bf]/.test(name));
  return [
    names.length === 0 && 'No names were found. Try another column.',
    names.length > MAX_ROSTER_NAMES && `A tournament takes at most ${MAX_ROSTER_NAMES} entrants.`,
    garbled.length > 0 &&
      `Letters seem damaged in ${counted(garbled.length, 'name')}, such as ${quote(garbled[0])}. Choose another encoding, or save the list as xlsx or as CSV UTF-8.`,
    ...[...namesakes.values()]
      .filter(({ count }) => count > 1)
      .slice(0, MOST_LISTED)
      .map(({ name, count }) => `${quote(name)} is listed ${count} times, and all are kept.`),
  ];
}
