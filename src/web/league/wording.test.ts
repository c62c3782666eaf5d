import { expect, test } from 'vitest';
import { speakInTest } from '../../../test/support/language.ts';
import { markingOf } from '../../computer/diagnose.ts';
import { presets } from '../../games/catalog.ts';
import { tellBand, tellHabit, tellShare } from './wording.ts';

speakInTest();

test.each(['classic', 'kayles'])(
  'the pages word each band and habit of %s as the terminal does',
  (preset) => {
    const { references, advice } = markingOf(presets[preset]);
    for (const { band } of references) expect(tellBand(band)).toBe(band);
    for (const [habit, remedy] of Object.entries(advice)) {
      expect(tellHabit(habit)).toEqual({ sentence: `It ${habit}.`, advice: remedy });
    }
  },
);

test('a share is 0% only for none, and 100% only for all', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(tellShare)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});
