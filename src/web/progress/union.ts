interface Dated {
  readonly id: string;
  readonly at?: number | undefined;
}

/** All that either list has, oldest first. `join` makes one of two items that have the same id. */
export function unionOf<Item extends Dated>(
  mine: readonly Item[],
  theirs: readonly Item[],
  join: (mine: Item, theirs: Item) => Item,
): Item[] {
  const byId = new Map(theirs.map((item) => [item.id, item]));
  for (const item of mine) {
    const twin = byId.get(item.id);
    byId.set(item.id, twin ? join(item, twin) : item);
  }
  return [...byId.values()].sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
}
