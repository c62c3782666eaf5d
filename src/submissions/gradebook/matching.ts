import { foldName } from '../../core/names.ts';
import { groupBy } from '../group-by.ts';
import type { Layout, Student } from './layout.ts';

export interface Named {
  readonly name: string;
  readonly id: string | null;
}

/**
 * Each one's rows, or why there are none. A group has its members' rows. For a student an id
 * decides, and then a name that only one row bears. A mere number must not be belied by the name.
 */
export function matchRows<T extends Named>(
  all: readonly T[],
  { students, hasSureNumbers }: Layout,
): Map<T, readonly Student[] | string> {
  const byOwnId = indexBy(students, ({ ownIds }) => ownIds.map(foldName));
  const byOtherId = indexBy(students, ({ otherIds }) => otherIds.map(foldName));
  const byName = indexBy(students, ({ name, ownIds, otherIds }) => [
    ...spellingsOf(name),
    // Work that was collected by hand may bear a login, a number or an address.
    ...[...ownIds, ...otherIds].flatMap((id) => [
      wordsIn(id).join(''),
      ...(id.includes(' ') ? spellingsOf(id) : []),
    ]),
  ]);
  const byGroup = indexBy(students, ({ groups }) => groups.map((name) => wordsIn(name).join('')));
  const nameOf = (one: T): string[] => wordsIn(one.name.replace(` (${one.id})`, ''));
  function agrees(one: T, row: Student): boolean {
    const words = nameOf(one);
    const named = [...byName(words.join('')), ...byName(words.join('') + one.id)];
    if (named.length > 0) return named.includes(row);
    return !row.name || wordsIn(row.name).some((word) => words.includes(word));
  }
  function withOwnId(one: T): Student[] {
    const isSure = hasSureNumbers || /\D/.test(one.id ?? '');
    return byOwnId(foldName(one.id ?? '')).filter((row) => isSure || agrees(one, row));
  }
  const sharesIds = all.some((one) => withOwnId(one).length > 0);

  function rowsOf(one: T): { rows: readonly Student[]; by: 'id' | 'name' | 'group' } {
    const id = foldName(one.id ?? '');
    const name = nameOf(one).join('');
    const named = byName(name);
    const members = named.length > 0 ? [] : byGroup(name);
    if (members.length > 0) return { rows: members, by: 'group' };
    const own = withOwnId(one);
    const withId = own.length > 0 ? own : byOtherId(id).filter((row) => agrees(one, row));
    if (withId.length > 0) return { rows: withId, by: 'id' };
    // Where ids can be compared, a row with this name and another id is a namesake's.
    const isNamesake = (row: Student): boolean => sharesIds && id !== '' && row.ownIds.length > 0;
    return { rows: named.filter((row) => !isNamesake(row)), by: 'name' };
  }

  const claims = all.map((one) => ({ one, ...rowsOf(one) }));
  const claimsOn = groupBy(
    claims
      .filter(({ rows, by }) => rows.length === 1 || by === 'group')
      .flatMap(({ one, rows, by }) => rows.map((row) => ({ one, row, by }))),
    ({ row }) => row,
  );
  return new Map(
    claims.map(({ one, rows, by }): [T, readonly Student[] | string] => {
      if (rows.length === 0) {
        const [stranger] = byOwnId(foldName(one.id ?? ''));
        return [
          one,
          stranger ? `its number is that of ${stranger.name}` : 'no row has that id or name',
        ];
      }
      if (rows.length > 1 && by !== 'group')
        return [one, `rows ${rows.map(({ line }) => line.number).join(', ')} all fit`];
      const rival = rows
        .flatMap((row) => claimsOn.get(row)!)
        .find((other) => other.one !== one && (other.by === 'id' || by !== 'id'));
      return [one, rival ? `row ${rival.row.line.number} also fits ${rival.one.name}` : rows];
    }),
  );
}

function indexBy(
  students: readonly Student[],
  keysOf: (student: Student) => string[],
): (key: string) => Student[] {
  const pairs = students.flatMap((student) =>
    [...new Set(keysOf(student))].map((key) => ({ key, student })),
  );
  const index = groupBy(pairs, ({ key }) => key);
  return (key) => (key === '' ? [] : (index.get(key) ?? []).map(({ student }) => student));
}

function wordsIn(name: string): string[] {
  return foldName(name).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** With either half first, and run together as Canvas does: "adabyron" and "byronada". */
function spellingsOf(name: string): string[] {
  const words = wordsIn(name);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));
}
