import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Queues } from './queues.ts';

test("a key's tasks never overlap, after a failure or a rest too, and other keys do not wait", async () => {
  const queues = new Queues();
  const steps = [];
  const run = (name) =>
    queues.run(name[0], async () => {
      steps.push(`+${name}`);
      await nextTurn();
      steps.push(`-${name}`);
      if (name === 'a1') throw new Error(name);
    });
  const [first, second, other] = ['a1', 'a2', 'b1'].map(run);
  await expect(first).rejects.toThrow('a1');
  await Promise.all([second, other, run('a3')]);
  await Promise.all(['a4', 'a5'].map(run));
  expect(steps.slice(0, 2)).toEqual(['+a1', '+b1']);
  expect(steps.filter((step) => step.includes('a')).join('')).toBe(
    '+a1-a1+a2-a2+a3-a3+a4-a4+a5-a5',
  );
});
