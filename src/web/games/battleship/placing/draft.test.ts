import fc from 'fast-check';
import { expect, test } from 'vitest';
import { speakInTest } from '../../../../../test/support/language.ts';
import { unwrap } from '../../../../core/result.ts';
import { allCells, cellNamed } from '../../../../games/battleship/cell.ts';
import { placeFleet } from '../../../../games/battleship/fleet.ts';
import { ACROSS, endsOf } from '../../../../games/battleship/ship.ts';
import { presets } from '../../../../games/catalog.ts';
import { tellFailure } from '../../../server/tell-failure.ts';
import { emptyDraft, lay, stepsOf, turn } from './draft.ts';

speakInTest();

test.each(['classic', 'russian', 'parallax', 'trio'])(
  'any laying and turning leaves %s a legal part of its fleet',
  (preset) => {
    const { rules } = presets[preset];
    const action = fc.record({
      turning: fc.boolean(),
      slot: fc.nat(rules.fleet.length - 1),
      start: fc.constantFrom(...allCells(rules)),
      step: fc.constantFrom(...stepsOf(rules)),
    });
    fc.assert(
      fc.property(fc.array(action, { minLength: 30, maxLength: 60 }), (actions) => {
        let draft = emptyDraft(rules);
        for (const { turning, ...placement } of actions) {
          const next = turning ? turn(rules, draft, placement.slot) : lay(rules, draft, placement);
          if (next.ok) draft = next.value;
        }
        expect(draft).toHaveLength(rules.fleet.length);
        const fleet = rules.fleet.filter((_, slot) => draft[slot]);
        expect(placeFleet({ ...rules, fleet }, draft.filter(Boolean).map(endsOf)).ok).toBe(true);
      }),
    );
  },
);

test('a ship turns past the ways in which it does not fit, and says why if there is none', () => {
  const layAt = (rules, name) =>
    unwrap(lay(rules, emptyDraft(rules), { slot: 0, start: cellNamed(name), step: ACROSS }));
  const { rules } = presets.parallax;
  let draft = layAt(rules, 'A1');
  for (const end of ['A4', 'D4', 'D1']) {
    draft = unwrap(turn(rules, draft, 0));
    expect(endsOf(draft[0])).toEqual(['A1', end]);
  }
  const low = { ...rules, rows: 3 };
  expect(tellFailure(turn(low, layAt(low, 'A1'), 0))).toContain('run off the board');
});

test('a ship that is turned at the edge slides onto the board', () => {
  const { rules } = presets.classic;
  const draft = unwrap(
    lay(rules, emptyDraft(rules), { slot: 1, start: cellNamed('G10'), step: ACROSS }),
  );
  expect(endsOf(unwrap(turn(rules, draft, 1))[1])).toEqual(['G7', 'G10']);
});
