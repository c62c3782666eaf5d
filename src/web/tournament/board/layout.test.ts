import { expect, test } from 'vitest';
import { formats } from '../../../tournament/formats/catalog.ts';
import { drawable, layOut, partsOf } from './layout.ts';

function plan(format, size, seeded) {
  const field = Array.from({ length: size }, (_, index) => `e${index + 1}`);
  return formats[format].plan(field, { seeded }).map((pairing) => ({
    ...pairing,
    bye: pairing.slots[1] === 'bye',
    next: { winner: pairing.next.winner?.pairing ?? null },
  }));
}

test.each([
  ['single-elimination', 'main', false],
  ['single-elimination', 'main', true],
  ['double-elimination', 'winners', true],
  ['double-elimination', 'losers', true],
])(
  '%s, %s, seeded %s: every pairing has a place of its own on a screen',
  (format, side, seeded) => {
    for (const size of [...Array.from({ length: 68 }, (_, index) => index + 3), 200, 4095]) {
      const pairings = plan(format, size, seeded);
      const tree = drawable(pairings.filter(({ bracket }) => bracket === side));
      const finals = pairings.filter(({ bracket }) => side === 'winners' && bracket === 'final');
      const { boxes, width, height } = layOut(tree, finals, seeded);
      const touch = (a, b) => a !== b && Math.abs(a.x - b.x) < 0.99 && Math.abs(a.y - b.y) < 0.99;
      const strays = boxes.filter(
        (box) =>
          Math.min(box.x, box.y, width - 1 - box.x, height - 1 - box.y) < -0.01 ||
          boxes.some((other) => touch(box, other)),
      );
      expect(strays, `${size} entrants`).toEqual([]);
      expect(boxes).toHaveLength(tree.length + finals.length);
      if (size <= 64) expect(height, `${size} entrants`).toBeLessThanOrEqual(16);

      const parts = partsOf(tree, finals, seeded);
      const drawn = parts.map((part) => layOut(part, part === parts.at(-1) ? finals : [], seeded));
      expect(new Set(parts.flat()).size, `${size} entrants`).toBe(tree.length);
      expect(drawn.filter((part) => part.width > 5 || part.height > 8)).toEqual([]);
    }
  },
);
