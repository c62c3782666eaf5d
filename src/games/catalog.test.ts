import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge, newMatch, playAll, refusal, rulesOf } from '../../test/support/local-play.ts';
import { extendMatch } from '../match/match.ts';
import { chooseVariant, games, presets } from './catalog.ts';

const parse = (input) => games.battleship.parseMove(input, rulesOf('classic'));

test('a move has one spelling', () => {
  expect(parse({ fire: ' b-7' }).value).toEqual({ fire: ['B7'] });
  expect(parse({ place: [['f1', '1c']] }).value).toEqual({ place: [['C1', 'F1']] });
  expect(games.kayles.parseMove({ knock: [10, 9] }).value).toEqual({ knock: [9, 10] });
});

test.each([
  [null],
  ['B7'],
  [['B7']],
  [{}],
  [{ fire: 7 }],
  [{ fire: [['B7']] }],
  [{ fire: 'B7', place: 'random' }],
  [{ place: 'anywhere' }],
  [{ place: [['A1']] }],
  [{ knock: [1] }],
])('%j is not a Battleship move', (input) => {
  expect(parse(input)).toEqual(refusal('not-a-move', '{"fire": ["B7"]}'));
});

const cell = fc.oneof(fc.stringMatching(/^[a-cA-D] ?[0-4]$/), fc.constantFrom('A1', 'B1', 'A2'));
const moves = fc.oneof(
  fc.jsonValue(),
  fc.dictionary(fc.constantFrom('place', 'fire', 'knock', '__proto__'), fc.jsonValue()),
  fc.record({ fire: fc.oneof(cell, fc.array(cell, { maxLength: 2 })) }),
  fc.record({ place: fc.array(fc.tuple(cell, cell), { maxLength: 2 }) }),
  fc.record({ knock: fc.array(fc.integer({ min: -1, max: 10 }), { maxLength: 3 }) }),
);
const tiny = newMatch('classic', { rows: 3, columns: 3, fleet: [{ size: 2 }] });

test.each([
  ['placing', tiny],
  ['firing', playAll(tiny, { place: 'random' }, { place: 'random' })],
  ['Kayles', newMatch('kayles')],
])('while %s, any input is refused in a sentence, or is a move that replays', (_, match) => {
  let accepted = 0;
  fc.assert(
    fc.property(moves, (input) => {
      const judged = judge(match, 0, input);
      if (!judged.ok) return /^[a-z-]+$/.test(judged.code) && /^.{10,250}\.$/s.test(judged.detail);
      accepted++;
      expect(judge(match, 0, judged.value[0].move)).toEqual(judged);
      return extendMatch(match, judged.value).ply === match.ply + 1;
    }),
    { numRuns: 3000 },
  );
  expect(accepted).toBeGreaterThan(10);
});

test.each(['quick', 'kayles'])(
  'any value for a setting of %s is kept or refused by name',
  (preset) => {
    const names = fc.constantFrom(...Object.keys(presets[preset].rules));
    fc.assert(
      fc.property(names, fc.jsonValue(), (name, value) => {
        const variant = chooseVariant(preset, { [name]: value });
        if (!variant.ok) expect(variant.detail).toContain(name);
        else expect(chooseVariant(preset, variant.value.rules)).toEqual(variant);
      }),
      { numRuns: 1000 },
    );
  },
);
