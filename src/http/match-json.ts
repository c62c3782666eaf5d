import { LRUCache } from 'lru-cache';
import type { MatchView } from '../match/view.ts';

// Every move sends three whole matches, which are mostly the same lists as the move before.
const written = new LRUCache<object, string>({
  maxSize: 1_000_000,
  sizeCalculation: (text) => text.length,
  memoMethod: (part) => JSON.stringify(part),
});

/** The same data as `JSON.stringify`, reusing the text of parts that it has written lately. */
export function matchJson(match: MatchView): string {
  if (match.game !== 'battleship') return JSON.stringify(match);
  const { rules, view } = match;
  const [first, second] = view.boards.map(
    ({ ships, shots }) =>
      `{"ships":${ships && written.memo(ships)},"shots":${written.memo(shots)}}`,
  );
  const head = JSON.stringify({ ...match, rules: undefined, view: undefined }).slice(0, -1);
  const viewHead = JSON.stringify({ ...view, boards: undefined }).slice(0, -1);
  return `${head},"rules":${written.memo(rules)},"view":${viewHead},"boards":[${first},${second}]}}`;
}
