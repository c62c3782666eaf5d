// What the live socket sends of a tournament after its first view. None of it is a public contract.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { OwnView, SharedView, TournamentView } from '../tournament/view.ts';

/** A longer change is compressed, once for all who receive it. */
const PLAIN_UP_TO = 2000;

/** The lists of a view, and the field that names a row of each. */
const KEYS = {
  entrants: 'id',
  pairings: 'id',
  upcoming: 'id',
  standings: 'entrant',
  unplaced: 'entrant',
} as const;
type ListName = keyof typeof KEYS;

/** A list as its new rows, and as runs `[from, count]` of the rows that it had before. */
type ListChange = (object | [from: number, count: number])[];

interface SharedChange {
  readonly fields: Partial<SharedView>;
  readonly lists: Partial<Record<ListName, ListChange>>;
}

export interface TournamentChange {
  /** As a string, it is deflated JSON in base 64. */
  readonly shared: SharedChange | string;
  readonly own: OwnView;
}

/** The JSON of `shared`. */
export function writeSharedChange(before: SharedView, after: SharedView): string {
  const fields: Record<string, unknown> = {};
  const lists: SharedChange['lists'] = {};
  for (const name of Object.keys(after) as (keyof SharedView)[]) {
    if (isSame(before[name], after[name])) continue;
    if (isList(name)) lists[name] = listChange(before[name], after[name], KEYS[name]);
    else fields[name] = after[name];
  }
  const json = JSON.stringify({ fields, lists });
  if (json.length <= PLAIN_UP_TO) return json;
  return JSON.stringify(btoa(strFromU8(deflateSync(strToU8(json), { level: 3 }), true)));
}

export function foldTournament(
  view: TournamentView,
  { shared, own }: TournamentChange,
): TournamentView {
  const { fields, lists }: SharedChange =
    typeof shared === 'string'
      ? JSON.parse(strFromU8(inflateSync(strToU8(atob(shared), true))))
      : shared;
  const rows = Object.entries(lists).map(([name, change]) => [
    name,
    change.flatMap((item) =>
      Array.isArray(item) ? view[name as ListName].slice(item[0], item[0] + item[1]) : item,
    ),
  ]);
  return { ...view, ...fields, ...Object.fromEntries(rows), ...own };
}

function isList(name: string): name is ListName {
  return name in KEYS;
}

function listChange(before: readonly object[], after: readonly object[], key: string): ListChange {
  const placeOf = new Map(before.map((row, place) => [Reflect.get(row, key), place]));
  const change: ListChange = [];
  for (const row of after) {
    const place = placeOf.get(Reflect.get(row, key));
    const last = change.at(-1);
    if (place === undefined || !isSame(before[place], row)) change.push(row);
    else if (Array.isArray(last) && last[0] + last[1] === place) last[1]++;
    else change.push([place, 1]);
  }
  return change;
}

function isSame(one: unknown, two: unknown): boolean {
  if (one === two) return true;
  if (typeof one !== 'object' || typeof two !== 'object' || !one || !two) return false;
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(two).length &&
    keys.every((key) => isSame(Reflect.get(one, key), Reflect.get(two, key)))
  );
}
