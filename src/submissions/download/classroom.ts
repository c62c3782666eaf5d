import { groupBy } from '../group-by.ts';
import type { Item } from './item.ts';
import { glanceAt } from './litter.ts';

/** The rest may be the teacher's template or solution. A few logins begin alike by chance. */
const LEAST_SHARE = 2 / 3;

/**
 * GitHub Classroom names each repository `task-login`, and both may hold hyphens. This is `task-`:
 * the longest beginning that the most repositories share. Empty if this is no such class.
 */
export function classroomPrefix(items: readonly Item[], within: string): string {
  // `gh classroom clone` makes a folder `task-submissions`.
  const stated = /^(.+-)submissions$/.exec(within)?.[1];
  if (stated && items.some(({ name }) => name.startsWith(stated))) return stated;

  const repositories = items.filter((item) =>
    glanceAt(item, true).some(({ name }) => name === '.git' || name === '.github'),
  );
  const beginnings = repositories.flatMap(({ name }) =>
    [...name.matchAll(/-(?=.)/g)].map(({ index }) => name.slice(0, index + 1)),
  );
  const [best] = [...groupBy(beginnings, (each) => each)].sort(
    ([a, withA], [b, withB]) => withB.length - withA.length || b.length - a.length,
  );
  const shares = best?.[1].length ?? 0;
  return shares > 1 && shares > repositories.length * LEAST_SHARE ? best![0] : '';
}
