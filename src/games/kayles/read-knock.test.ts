import { expect, test } from 'vitest';
import { readKnock } from './read-knock.ts';

test('pins may be joined in any usual way, and a sign or a fraction is refused', () => {
  for (const line of ['3 4', '3,4', '3-4', '3+4', '3 and 4', '３ ４']) {
    expect(readKnock(line)).toEqual({ ok: true, value: { knock: [3, 4] } });
  }
  for (const line of ['-3', '3.4', 'three']) expect(readKnock(line).ok).toBe(false);
});
