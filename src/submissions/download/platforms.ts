import type { Finding } from '../../wire/findings.ts';
import { groupBy } from '../group-by.ts';
import type { HandIn } from './hand-in.ts';
import type { Item } from './item.ts';
import { labelOf } from './labels.ts';
import { type Labelled, withReceipts } from './receipts.ts';

export function labelled(items: readonly Item[]): Labelled[] {
  const all = items.flatMap((item) => {
    const label = labelOf(item.name);
    return label ? [{ item, label }] : [];
  });
  // Files such as 101_20231234_bot.py, which all open with one number, bear a course's and a student's.
  const isCourse = all.every(
    ({ item, label }) =>
      item.name.startsWith(`${all[0]!.label.id}_`) && label.platform === 'Canvas',
  );
  return isCourse ? [] : all;
}

/** In Brightspace, a group's attempts have one id, and may bear the name of whoever made each. */
export function byStudent(all: readonly Labelled[]): Labelled[][] {
  const keyOf = ({ label }: Labelled): string =>
    `${label.platform}/${label.id}/${label.platform === 'Brightspace' ? '' : label.name.normalize()}`;
  return [...groupBy(all, keyOf).values()];
}

/** One for each student whom a platform's labels name. */
export async function fromPlatforms(all: readonly Labelled[]): Promise<HandIn[]> {
  const hasReceipts = ({ label }: Labelled): boolean => label.platform === 'Blackboard';
  const others = all.filter((each) => !hasReceipts(each));
  return byStudent([...others, ...(await withReceipts(all.filter(hasReceipts)))]).map(latestOf);
}

function latestOf(all: readonly Labelled[]): HandIn {
  const attempts = [...groupBy(all, ({ label }) => label.attempt?.spelt ?? '')];
  const momentOf = ([, [first]]: (typeof attempts)[number]): number => first!.label.attempt!.moment;
  const [spelt, latest] = attempts.sort((a, b) => momentOf(a) - momentOf(b)).at(-1)!;
  const { name, id } = latest[0]!.label;
  const origins = attempts.flatMap(([, each]) => each.map(({ item }) => item.name));
  const late = latest.some(({ label }) => label.late);
  const student = { name: name || id, id: id || null, origins, late };
  if (attempts.length > 1 && attempts.map(momentOf).some(Number.isNaN)) {
    const choices = attempts.map(([date]) => `"${date}"`);
    const problem: Finding = { code: 'whichAttempt', values: { choices } };
    return { ...student, uploads: [], notes: [], problem };
  }
  const handedIn = latest.filter(({ item, label }) => label.file !== '' || item.kind !== 'file');
  const files = handedIn.filter(({ label }) => !label.isTyped);
  const uploads = files.map(({ item, label }) => ({
    item,
    name: label.file,
    serial: label.serial,
  }));
  const notes: Finding[] =
    attempts.length > 1
      ? [{ code: 'latestAttempt', values: { count: attempts.length, date: spelt } }]
      : [];
  const hasMore = attempts.length > 1 || files.length < handedIn.length;
  if (uploads.length > 0) return { ...student, uploads, notes, hasMore };
  return { ...student, uploads, notes, problem: { code: 'noFile' } };
}
