// Judges the word for a shot's outcome, where the exercise prescribes it.
import { demand, type Sitting } from '../exercise.ts';
import { meaningsOf, type Outcome } from './outcome.ts';

export interface Said {
  /** What stands where the word belongs. */
  readonly word: unknown;
  /** The whole answer. */
  readonly text: string;
}

/** The right word for each meaning that will do. The first is the one to ask for. */
export type Words = Partial<Record<Outcome, string>>;

/** Another way to say the same is a slip. Returns what the answer meant. */
export function demandWord(
  { slip }: Sitting<never>,
  { word, text }: Said,
  words: Words,
  show: (word: string) => string,
): Outcome {
  const meanings = Object.keys(words) as Outcome[];
  const exact = meanings.find((meaning) => words[meaning] === word);
  if (exact) return exact;
  const meant = meaningsOf(typeof word === 'string' ? word : text).find((each) => each in words);
  demand(meant, show(words[meanings[0]!]!));
  slip({ kind: kindOf(word, words[meant]!), expected: show(words[meant]!) });
  return meant;
}

function kindOf(said: unknown, right: string): string {
  if (typeof said !== 'string') return 'the word is not in its place';
  const letters = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');
  if (letters(said) === letters(right)) return 'letter case or punctuation';
  return letters(said).includes(letters(right)) ? 'extra words' : `other words for ${right}`;
}
