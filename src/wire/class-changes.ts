// What an open page is sent of a class after its first whole view. Not a public contract.
import type { ClassView } from '../classes/view.ts';
import type { SharedView } from '../classes/viewing.ts';

interface Rows<Row> {
  readonly length: number;
  /** By their place in the list. */
  readonly changed: Readonly<Record<number, Row>>;
}

type List = 'members' | 'events' | 'tasks';

/** The fields that changed, and of the long lists only the rows. */
export type ClassChange = Partial<Omit<ClassView, List>> & {
  readonly [Field in List]?: Rows<ClassView[Field][number]>;
};

export function withClassChange(view: ClassView, change: ClassChange): ClassView {
  return {
    ...view,
    ...change,
    members: withRows(view.members, change.members),
    events: withRows(view.events, change.events),
    tasks: withRows(view.tasks, change.tasks),
  };
}

/** Of what many viewers see alike. The feed adds `you`. */
export function classChange(before: SharedView, after: SharedView): ClassChange {
  const { members, events, tasks, ...rest } = after;
  const fields = [
    ...Object.entries(rest).filter(([key, value]) => !same(before[key as keyof SharedView], value)),
    ['members', rowsBetween(before.members, members)],
    ['events', rowsBetween(before.events, events)],
    ['tasks', rowsBetween(before.tasks, tasks)],
  ].filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields);
}

function rowsBetween<Row>(before: readonly Row[], after: readonly Row[]): Rows<Row> | undefined {
  if (before === after) return undefined;
  const changed = [...after.entries()].filter(([index, row]) => !same(before[index], row));
  if (changed.length === 0 && before.length === after.length) return undefined;
  return { length: after.length, changed: Object.fromEntries(changed) };
}

function withRows<Row>(rows: readonly Row[], news: Rows<Row> | undefined): readonly Row[] {
  if (!news) return rows;
  return Array.from({ length: news.length }, (_, index) => news.changed[index] ?? rows[index]!);
}

function same(one: unknown, two: unknown): boolean {
  return one === two || JSON.stringify(one) === JSON.stringify(two);
}
