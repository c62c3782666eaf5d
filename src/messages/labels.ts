// How a board's cells are named for people. This is no rule: the API and the log always say `B7`.
import { LANGUAGE_TAGS, languages } from './languages.ts';

/** An alphabet names its language, so that it is the same in every browser. */
export type Labels = 'latin' | 'rows' | 'pairs' | `alphabet-${string}`;

export const ALL_LABELS: readonly Labels[] = [
  'latin',
  ...LANGUAGE_TAGS.filter((tag) => languages[tag].alphabet).map((tag): Labels => `alphabet-${tag}`),
  'rows',
  'pairs',
];

/** For text from a link or from storage. */
export function labelsNamed(text: string | null | undefined): Labels | undefined {
  return ALL_LABELS.find((labels) => labels === text);
}
