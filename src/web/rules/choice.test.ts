import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySettings, firstPresetOf } from '../../../test/support/settings.ts';
import { readSettings } from '../../core/settings.ts';
import { GAME_NAMES, games } from '../../games/catalog.ts';
import { formatChoice, parseChoice, withSettings } from './choice.ts';

const throughLink = (choice) => parseChoice(new URLSearchParams(String(formatChoice(choice))));

test.each(GAME_NAMES)('any settings of %s survive a link, even ones that clash', (game) => {
  fc.assert(
    fc.property(anySettings(game), (settings) => {
      const rules = readSettings(settings, games[game].settings);
      fc.pre(rules.ok);
      const choice = withSettings({ preset: firstPresetOf(game), rules: {} }, rules.value);
      expect(throughLink(choice)).toEqual({ ok: true, value: choice });
    }),
  );
});

test('a name with the signs of an address survives a link', () => {
  const choice = { preset: 'classic', rules: { fleet: [{ name: 'Ark & “Co” #1', size: 4 }] } };
  expect(throughLink(choice).value).toEqual(choice);
});

test('an edit is dropped only by putting that setting back', () => {
  const choice = { preset: 'quick', rules: { rows: 7, columns: 9 } };
  expect(withSettings(choice, { columns: 7 }).rules).toEqual({ rows: 7 });
});
