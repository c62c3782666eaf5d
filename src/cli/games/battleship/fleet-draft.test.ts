import { expect, test } from 'vitest';
import { seeded } from '../../../core/random.ts';
import { placeFleet } from '../../../games/battleship/fleet.ts';
import { battleshipPresets } from '../../../games/battleship/presets.ts';
import { FleetDraft } from './fleet-draft.ts';

const draftOf = (preset) => new FleetDraft(battleshipPresets[preset], seeded(1));

test('ships are placed by ends in any order, or by a way, and taken back', () => {
  const draft = draftOf('quick');
  draft.place('g7 g6');
  expect([draft.move, draft.prompt]).toEqual([undefined, '4-ship (4)']);
  draft.place('a1 across');
  draft.undo();
  draft.place('A1 down');
  draft.place('b1-d1');
  expect(draft.move.place.map(String)).toEqual(['G6,G7', 'A1,A4', 'B1,D1']);
});

test.each([
  ['a1', 'Give both ends'],
  ['a1 a6', 'A1–A6 is 6 long, and you need 4, 3 or 2.'],
  ['g1 across', 'would run off the board'],
  ['a1 a4, a2 c2', 'overlaps'],
  ['a1 a4 b1 b3 c1 c2 d1 d2', 'more ships than the fleet has'],
])('%j is refused and changes nothing', (line, words) => {
  const draft = draftOf('quick');
  const before = draft.move;
  expect(draft.place(line).detail).toContain(words);
  expect(draft.move).toEqual(before);
});

test.each(['classic', 'russian', 'german'])('shuffle completes a %s fleet', (preset) => {
  const draft = draftOf(preset);
  draft.place('a1 a4');
  expect(draft.shuffle()).toBe(true);
  expect(draft.move.place[0]).toEqual(['A1', 'A4']);
  expect(placeFleet(battleshipPresets[preset], draft.move.place).ok).toBe(true);
});
