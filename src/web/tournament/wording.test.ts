import { expect, test } from 'vitest';
import { speakInTest } from '../../../test/support/language.ts';
import { presets } from '../../games/catalog.ts';
import { fetched } from '../language/sections.ts';
import { FIRST_PLAN, requestOf } from './form/plan.ts';
import { labelOf, listNames } from './wording.ts';

speakInTest();
fetched.set('shell.en', {
  'defaultName.computer.hard': 'Rechner (schwer)',
  'defaultName.removed': 'Entfernt',
  'defaultName.unnamed': 'Ohne Namen',
});

test.each([
  ['Computer (hard)', 'Computer (hard)', 'hard', 'Rechner (schwer)'],
  ['Computer (hard) 2', 'Computer (hard) 2', 'hard', 'Rechner (schwer) 2'],
  ['Computer (hard)', 'Computer (hard) (2)', 'hard', 'Rechner (schwer) (2)'],
  ['Hal', 'Hal (2)', 'hard', 'Hal (2)'],
  ['Computer (hard)', 'Computer (hard)', undefined, 'Computer (hard)'],
  ['Removed', 'Removed (2)', undefined, 'Entfernt (2)'],
  ['Removed', 'Removed', 'hard', 'Entfernt'],
  ['Removed it', 'Removed it', undefined, 'Removed it'],
  ['\u200b', 'Unnamed', undefined, 'Ohne Namen'],
])('only a name that nobody gave is translated: %s, %s, %s', (name, label, computer, shown) => {
  expect(labelOf({ name, label, computer })).toBe(shown);
});

test('a long list of names ends with the number left out', () => {
  const entrants = [...'ABCDEFGHIJKLMNO'].map((name) => ({ name, label: name }));
  expect(listNames(entrants)).toMatch(/^A, B, .* L, and 3 more$/);
});

test('entrants who are only counted get plain numbers, from 0', () => {
  const { entrants } = requestOf(
    { ...FIRST_PLAN, source: 'count', count: 1200 },
    presets.classic,
    [],
  );
  expect([entrants[0], entrants.at(-1)]).toEqual([{ name: 'player0' }, { name: 'player1199' }]);
});
