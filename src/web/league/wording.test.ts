import { expect, test } from 'vitest';
import { speakInTest } from '../../../test/support/language.ts';
import { markingOf } from '../../computer/diagnose.ts';
import { presets } from '../../games/catalog.ts';
import { tellBand, tellHabit } from './wording.ts';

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
