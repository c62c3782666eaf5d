import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GrowingList } from './growing-list.ts';

test('a list stays as it was, whichever lists are grown from it or beside it', () => {
  const steps = fc.array(fc.tuple(fc.nat(), fc.nat(8), fc.array(fc.nat(9), { maxLength: 3 })));
  fc.assert(
    fc.property(steps, (growths) => {
      const made = [[GrowingList.empty(), []]];
      for (const [from, kept, items] of growths) {
        const [list, array] = made[from % made.length];
        made.push([list.first(kept).concat(items), array.slice(0, kept).concat(items)]);
      }
      const read = (items) => [
        [...items],
        JSON.stringify(items),
        [-3, -1, 0, 2].map((index) => items.at(index)),
        items.slice(1, 4),
        items.some((item) => item === 7),
      ];
      for (const [list, array] of made) expect(read(list)).toEqual(read(array));
    }),
  );
});
