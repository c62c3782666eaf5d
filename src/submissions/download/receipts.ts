// Blackboard puts a receipt beside each attempt, with the student's name and the files' own names.
import { textOf } from '../source-text.ts';
import type { Item } from './item.ts';
import type { Label } from './labels.ts';

const MAX_RECEIPT_BYTES = 2 ** 20;

export interface Labelled {
  readonly item: Item;
  readonly label: Label;
}

/** Blackboard's labels, with what the receipts add. */
export async function withReceipts(all: readonly Labelled[]): Promise<Labelled[]> {
  const people = new Map<string, { name: string; id: string }>();
  const ownNames = new Map<string, string>();
  const late = new Set<Item>();
  for (const { item, label } of all) {
    if (label.file !== '' || item.kind !== 'file' || item.size > MAX_RECEIPT_BYTES) continue;
    // Its headings are in the course's language, so only the order of its lines is relied on.
    const lines = textOf(await item.read().catch(() => Buffer.alloc(0))).split('\n');
    const values = lines.map((line) => line.slice(line.indexOf(':') + 1).trim());
    const [, name, id] = /^(.+) \(([^()]+)\)$/.exec(values[0]!.slice(0, 500)) ?? [];
    if (name && id && label.id.endsWith(`_${id}`)) people.set(label.id, { name, id });
    if (/\blate\b/i.test(values[2] ?? '')) late.add(item);
    for (const [at, value] of values.entries()) {
      const own = values[at - 1]?.split(/[\\/]/).at(-1);
      if (own && /[^.]/.test(own) && value.startsWith(item.name.slice(0, -'.txt'.length))) {
        ownNames.set(value, own);
      }
    }
  }
  const [known] = [...people].map(([both, { id }]) => both.slice(0, -id.length));
  const task = known ?? commonStart(all.map(({ label }) => label.id));
  return all.map(({ item, label }) => {
    const isOfTask = task !== '' && label.id.startsWith(task);
    const login = label.id.slice(isOfTask ? task.length : label.id.lastIndexOf('_') + 1);
    const person = people.get(label.id) ?? { name: login, id: login };
    const file = ownNames.get(item.name) ?? label.file;
    return { item, label: { ...label, ...person, file, late: late.has(item) } };
  });
}

/** Up to an underscore. */
function commonStart([first = '', ...others]: readonly string[]): string {
  let end = first.lastIndexOf('_');
  while (end > 0 && !others.every((other) => other.startsWith(first.slice(0, end + 1)))) {
    end = first.lastIndexOf('_', end - 1);
  }
  return first.slice(0, end + 1);
}
