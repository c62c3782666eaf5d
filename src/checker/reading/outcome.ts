// Reads what a shot did from an answer in the candidate's own words.
import { type Phrase, phrasesOf } from './json.ts';

/** Each implies the ones before it, so "hit and sunk" says `sunk`. */
const STRIKES = ['hit', 'sunk', 'won'] as const;
const MISS = /^(miss(ed)?|water|splash|nothing)$/;
const SINKING = /(?<![a-z])(sink(s|ed)?|sank|sunk(en|ed)|destroyed|killed)(?![a-z])/gi;
const WINNING = /(?<![a-z])(wins?|winner|victory|game[ _]?(over|ended))(?![a-z])/gi;
const NEGATION = /^(no|not|non|never|nothing|none|without|zero|0)$|n['’]t$/;
/** A longer list is a board or a history, which tells of other shots. */
const MAX_LIST = STRIKES.length;

export type Outcome = 'miss' | (typeof STRIKES)[number];

/**
 * What the answer can fairly be taken to say. Keys never count, nor parts of words. The plainest
 * statement decides between a miss and a strike, and a lesser one may add that it sank or won.
 */
export function outcomesIn(text: string): Outcome[] {
  const ranks = new Map<number, Set<Outcome>>();
  for (const phrase of phrasesOf(text).filter(({ among }) => among <= MAX_LIST)) {
    const clauses = phrase.text
      .toLowerCase()
      .split(/[,.;!?\n]|\boh no\b/)
      .map(wordsOf);
    const rank = rankOf(phrase, clauses.flat().length);
    for (const outcome of clauses.flatMap(outcomesOf)) {
      ranks.set(rank, (ranks.get(rank) ?? new Set()).add(outcome));
    }
  }
  const said = [...ranks]
    .sort(([one], [other]) => one - other)
    .map(([, outcomes]) => STRIKES.findLast((strike) => outcomes.has(strike)) ?? 'miss');
  const [plainest = 'miss'] = said;
  if (plainest === 'miss') return [plainest];
  return STRIKES.slice(STRIKES.indexOf(plainest)).filter((strike) => said.includes(strike));
}

/** What the answer plainly means, though in other words or as a key that is true. */
export function meaningsOf(text: string): Outcome[] {
  const plain = text
    .replace(/"(?:is_?)?(hit|sunk|won)"\s*:\s*true/gi, '"$1":"$1"')
    .replace(SINKING, 'sunk');
  const meanings = [...outcomesIn(plain), ...outcomesIn(plain.replace(WINNING, 'won'))];
  const strikes = STRIKES.filter((strike) => meanings.includes(strike));
  return strikes.length > 0 ? strikes : ['miss'];
}

function wordsOf(clause: string): string[] {
  return clause.match(/[\p{L}\d]+(?:['’]t)?/gu) ?? [];
}

/** A word by itself is plainer than a sentence, and the top of the JSON than its depths. */
function rankOf({ keys, among }: Phrase, words: number): number {
  return (among > 0 ? 200 : 0) + (words > 1 ? 100 : 0) + keys.length;
}

function outcomesOf(words: readonly string[]): Outcome[] {
  const denied = (index: number): boolean =>
    words.slice(Math.max(0, index - 3), index).some((word) => NEGATION.test(word));
  const strikes = STRIKES.filter((strike) =>
    words.some((word, index) => word === strike && !denied(index)),
  );
  // "You hit the water".
  const missed = words.some((word, index) => MISS.test(word) && !denied(index));
  return missed && strikes.every((strike) => strike === 'hit') ? ['miss'] : strikes;
}
