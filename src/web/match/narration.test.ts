import { expect, test } from 'vitest';
import { speakInTest } from '../../../test/support/language.ts';
import { fetched } from '../language/sections.ts';
import { nameOf } from './narration.ts';

speakInTest();
Object.assign(fetched.get('shell.en'), {
  'defaultName.guest': 'Gast',
  'defaultName.computer': 'Rechner',
  'defaultName.computer.hard': 'Rechner (schwer)',
});

const hard = (name) => ({ name, computer: 'hard' });

test.each([
  [[{ name: 'Ada' }, { name: 'Guest' }], null, ['Ada', 'Gast']],
  [[{ name: 'Gast' }, { name: 'Guest' }], null, ['Gast (1)', 'Gast (2)']],
  [[{ name: 'Guest' }, hard('Computer (hard)')], {}, ['Guest', 'Rechner']],
  [
    [hard('Computer (hard)'), hard('Computer (hard) 2')],
    {},
    ['Rechner (schwer)', 'Rechner (schwer) 2'],
  ],
  [[{ name: 'Computer (hard)' }, hard('Deep Sea')], null, ['Computer (hard)', 'Deep Sea']],
])('only names that nobody chose are translated: %j', (players, tournament, shown) => {
  expect([0, 1].map((seat) => nameOf({ players, tournament }, seat))).toEqual(shown);
});
