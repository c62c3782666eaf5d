import { expect, test } from 'vitest';
import { Delays } from './delays.ts';

test('no delay is forgotten, however many there are and however often servers share them', () => {
  const [ours, theirs] = [new Delays(), new Delays()];
  const all = Array.from({ length: 300 }, (_, n) => ({
    from: n * 1000,
    to: n * 1000 + 400,
    ...(n % 3 === 0 && { log: `m${n}` }),
  }));
  for (const delay of all) {
    ours.add([delay, ...theirs.list()]);
    theirs.add(ours.list());
  }
  const kept = ours.list();
  const isKept = ({ from, to, log }) =>
    kept.some((each) => each.from <= from && each.to >= to && (each.log ?? log) === log);
  expect(all.filter((delay) => !isKept(delay))).toEqual([]);
  expect(kept).toHaveLength(100);
  expect(kept.slice(1)).toEqual(all.slice(-99));
});
